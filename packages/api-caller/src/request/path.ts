import {
  type Api,
  decodeLeniently,
  isLookupError,
  type Operation,
  oneLine,
  parseTemplate,
  splitPathKey,
  stringifyJson,
} from "@speclens/openapi-api-model";
import { type Finding, unsafe } from "../check/finding.js";
import { missing } from "../check/messages.js";
import { kindOf } from "../media-type.js";
import { pathTo, show, textOf } from "../values.js";
import { withQuery } from "./http-request.js";
import type { Argument } from "./parameters.js";
import { type Encode, encodeInPath, encodeStrictly } from "./percent.js";
import { toText } from "./styles.js";

/** Keeps an address within the length that the model reads. No key has a longer field. */
const MAX_MARKER_LENGTH = 200;

/** Servers differ in how often they decode, and some read `\` as `/` or drop what follows a `;`. */
const hasDotSegment = (text: string) =>
  /(?:^|[/\\])\.\.?(?:$|[/\\;])/.test(text.replace(/%(?:25)*(2e|2f|5c|3b)/gi, (_, hex) => decodeLeniently(`%${hex}`)));

/** The value of a parameter with `content` is one text, to which no style applies. */
export function withContentWritten(arg: Argument): Argument {
  if (arg.mediaType === undefined) return arg;
  const value = kindOf(arg.mediaType) === "json" ? stringifyJson(arg.value) : textOf(arg.value);
  return { ...arg, value, style: "form" };
}

function writeValue(arg: Argument): string {
  const bySegment: Encode = (text) => text.split("/").map(encodeStrictly).join("/");
  const encode = arg.allowReserved ? encodeInPath : arg.spansSlashes ? bySegment : encodeStrictly;
  return toText(arg.name, arg.value, arg, encode);
}

export function buildPath(operation: Operation, args: readonly Argument[]): { path: string; findings: Finding[] } {
  const findings: Finding[] = [];
  let path = "";
  for (const part of parseTemplate(splitPathKey(operation.path).path.replace(/^\/?/, "/"))) {
    if (typeof part === "string") {
      path += encodeInPath(part);
      continue;
    }
    const at = pathTo("path", part.name);
    const arg = args.find(({ name, in: place }) => place === "path" && name === part.name);
    const written = arg ? writeValue(withContentWritten(arg)) : "";
    const text = path.endsWith("/") ? written.replace(/^\/+/, "") : written;
    const schema = operation.parameters.find(({ name, in: place }) => place === "path" && name === part.name)?.schema;
    if (!arg) findings.push({ ...missing(at, schema), level: "unsafe" });
    else if (text === "") findings.push(unsafe(at, "must not be empty: the URL would be another endpoint's"));
    else if (hasDotSegment(text)) findings.push(unsafe(at, `${show(arg.value)} must not hold a "." or ".." segment`));
    path += text;
  }
  if (findings.length === 0 && hasDotSegment(path))
    findings.push(unsafe("path", 'must not hold a "." or ".." segment'));
  return { path, findings };
}

/** The fields by which the spec's keys tell endpoints apart, as `/jobs?action=stop` does. */
function markersIn(query: readonly string[], api: Api): string[] {
  if (query.length === 0) return [];
  const keys = api.outline.filter(({ path }) => /[?#]/.test(path)).map(({ path }) => splitPathKey(path));
  const written = new URLSearchParams(keys.map((key) => `${key.query}&${key.suffix}`).join("&"));
  const names = new Set(written.keys());
  const isMarker = (field: string) => names.has(decodeLeniently(field.split("=")[0] ?? ""));
  return query.filter(isMarker).map((field) => field.slice(0, MAX_MARKER_LENGTH));
}

/** Matches the built URL again: `/users/{name}` with the name `me` may be the endpoint `/users/me`. */
export function checkSameEndpoint(api: Api, operation: Operation, path: string, query: readonly string[]): Finding[] {
  const { suffix } = splitPathKey(operation.path);
  const address = withQuery(path, markersIn(query, api)) + (suffix && `#${suffix}`);
  const shapeOf = (key: string) => key.replace(/\{[^{}]*\}/g, "{}");
  try {
    const [hit = operation] = api.findOperations(address, operation.method);
    if (shapeOf(hit.key) === shapeOf(operation.key)) return [];
    return [unsafe("path", `these values make the URL of another endpoint, ${oneLine(hit.key)}. Call that one`)];
  } catch (error) {
    if (!isLookupError(error)) throw error;
    return [unsafe("path", `the built URL is not this endpoint's alone. ${error.message}`)];
  }
}
