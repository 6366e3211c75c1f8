import { resolve } from "node:path";
import { withoutControls } from "@speclens/openapi-api-model";
import { BASIC, type Slot } from "../auth/slots.js";
import type { RequestPreview } from "../types.js";
import { assemble, type Body, type HttpRequest, type Pair, type Part } from "./http-request.js";

/** Marks a shell variable within a text. No built request holds a NUL. */
const variable = (name: string) => `\0${name}\0`;

/** A control character is made by `printf`, so that the command is safe to print and to copy. */
function quoteLiteral(text: string): string {
  const spelled = text.replaceAll("'", "'\\''").replace(/[^ -~]/gu, (character) => {
    if (withoutControls(character)) return character;
    const octal = [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`);
    return `'"$(printf '${octal.join("")}')"'`;
  });
  return `'${spelled}'`;
}

/** One word of a POSIX shell, in which nothing but the marked variables is expanded. */
function quoteWord(text: string): string {
  if (/^[\w./:-]+$/.test(text)) return text;
  const pieces = text.split("\0");
  const isLiteral = (index: number) => index % 2 === 0;
  const fitsDoubleQuotes = pieces.every((piece, index) => !isLiteral(index) || /^[\w ./:;=&?%,-]*$/.test(piece));
  if (pieces.length > 1 && fitsDoubleQuotes) return `"${withVariables(text)}"`;
  return (
    pieces.map((piece, index) => (isLiteral(index) ? piece && quoteLiteral(piece) : `"$${piece}"`)).join("") || "''"
  );
}

const withVariables = (text: string) => text.replace(/\0(\w+)\0/g, "$$$1");

const isUserAndPassword = (slot: Slot) => slot.prefix === BASIC && slot.given === undefined;

/** The names are fixed. One drawn from the spec could make the command send any variable of the user's shell. */
function withPlaceholders(request: HttpRequest) {
  const counts = new Map<string, number>();
  const secrets = request.slots.map((slot) => {
    const name = slot.prefix === "" ? "API_KEY" : "API_TOKEN";
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return { ...slot, text: slot.prefix + variable(count > 1 ? `${name}_${count}` : name) };
  });
  const server = request.server.startsWith("http") ? request.server : variable("BASE_URL") + request.server;
  return assemble({ ...request, server }, secrets);
}

const headerOption = ([name, value]: Pair) => ["-H", value === "" ? `${name};` : `${name}: ${value}`];

const quoteInForm = (text: string) => `"${text.replace(/["\\]/g, "\\$&")}"`;

function partOption(part: Part, pathOf: (file: string) => string): string[] {
  const { name, contentType, filename } = part;
  if ("file" in part) return ["-F", `${name}=@${quoteInForm(pathOf(part.file))};type=${contentType}`];
  if (!contentType) return ["--form-string", `${name}=${part.text}`];
  const named = filename === undefined ? "" : `;filename=${quoteInForm(filename)}`;
  return ["-F", `${name}=${quoteInForm(part.text)}${named};type=${contentType}`];
}

function bodyOptions(body: Body, uploadDir: string | undefined): string[] {
  // To curl, a file named `-` is standard input.
  const pathOf = (file: string) => (uploadDir ? resolve(uploadDir, file) : file.replace(/^-$/, "./-"));
  const impliedType = "parts" in body ? "multipart/form-data" : "application/x-www-form-urlencoded";
  const type = body.contentType === impliedType ? [] : headerOption(["Content-Type", body.contentType]);
  if ("parts" in body) return [...type, ...body.parts.flatMap((part) => partOption(part, pathOf))];
  if ("file" in body) return [...type, "--data-binary", `@${pathOf(body.file)}`];
  return [...type, body.text.startsWith("@") ? "--data-raw" : "-d", body.text];
}

/** The request as a command for a POSIX shell. */
export function toCurl(request: HttpRequest, uploadDir: string | undefined): string {
  const { method, body, slots } = request;
  const { url, headers } = withPlaceholders({ ...request, slots: slots.filter((slot) => !isUserAndPassword(slot)) });
  const words = [
    ...(method === "HEAD" ? ["-I"] : method === "GET" && !body ? [] : ["-X", method]),
    ...(/[[\]{}]/.test(url) ? ["-g"] : []),
    url,
    ...(slots.some(isUserAndPassword) ? ["-u", `${variable("API_USER")}:${variable("API_PASSWORD")}`] : []),
    ...headers.flatMap(headerOption),
    ...(body ? bodyOptions(body, uploadDir) : []),
  ];
  return `curl ${words.map(quoteWord).join(" ")}`;
}

export function toPreview(request: HttpRequest): RequestPreview {
  const { method, body } = request;
  const { url, headers } = withPlaceholders(request);
  if (body) headers.push(["Content-Type", body.contentType]);
  return {
    method,
    url: withVariables(url),
    headers: Object.fromEntries(headers.map(([name, value]) => [name, withVariables(value)])),
    ...(body && "text" in body ? { body: body.text } : {}),
  };
}
