import { type Content, isObject, printableJson, type Schema, stringifyJson } from "@speclens/openapi-api-model";
import { type Finding, unsafe, warning } from "../check/finding.js";
import { validate } from "../check/validate.js";
import { essenceOf, kindOf } from "../media-type.js";
import type { RequestInput } from "../types.js";
import { compactJson, listOf, pathTo, show, textOf, tryJson } from "../values.js";
import { nestFields, parseFields } from "./fields.js";
import { writeForm } from "./form.js";
import type { Body } from "./http-request.js";
import { readJsonArgument } from "./json-argument.js";
import { buildParts, checkParts, holdsFile } from "./multipart.js";

export interface BuiltBody {
  readonly body?: Body;
  readonly findings: readonly Finding[];
}

type Writer = (input: RequestInput, contentType: string, content: Content | undefined) => Promise<BuiltBody>;

async function check(schema: Schema | undefined, value: unknown, isText: boolean, path = "body") {
  return schema ? validate(schema, value, path, { direction: "request", isText }) : { value, findings: [] };
}

const refuse = (message: string): BuiltBody => ({ findings: [unsafe("body", message)] });

const writeJson: Writer = async ({ body }, contentType, content) => {
  const read = readJsonArgument(body, content?.schema);
  if (read.fault) return refuse(read.fault);
  const { value, findings } = await check(content?.schema, read.value, false);
  const text = read.text !== undefined && value === read.value ? compactJson(read.text) : stringifyJson(value);
  return { body: { contentType, text: printableJson(text) }, findings };
};

const writeJsonLines: Writer = async (input, contentType, content) => {
  const given = typeof input.body === "string" ? tryJson(input.body) : input.body;
  if (given === undefined) return writeText(input, contentType, undefined);
  const itemSchema = content?.isStream ? content.schema : content?.schema?.items;
  const checked = await Promise.all(
    listOf(given).map((item, index) => check(itemSchema, item, false, pathTo("body", index))),
  );
  const lead = essenceOf(contentType).endsWith("json-seq") ? "\u001e" : "";
  const text = checked.map(({ value }) => `${lead}${printableJson(stringifyJson(value))}\n`).join("");
  return { body: { contentType, text }, findings: checked.flatMap(({ findings }) => findings) };
};

/** The fields of a form, from an object, its JSON text or the encoded form itself. */
function readFields(body: unknown, content: Content | undefined) {
  const { value, fault } = readJsonArgument(body ?? {}, undefined);
  const isEncoded = typeof value === "string" && value.includes("=") && !fault;
  if (!isEncoded && !isObject(value)) return { fault: fault ?? `expected an object of fields, got ${show(value)}` };
  const isDeep = (root: string) => content?.encoding.get(root)?.serialization?.style === "deepObject";
  return { fields: Object.fromEntries(nestFields(isEncoded ? parseFields(value) : Object.entries(value), isDeep)) };
}

const writeUrlEncoded: Writer = async ({ body }, contentType, content) => {
  const { fields, fault } = readFields(body, content);
  if (!fields) return refuse(fault);
  const { value, findings } = await check(content?.schema, fields, true);
  const text = writeForm(isObject(value) ? value : fields, content?.encoding ?? new Map()).join("&");
  return { body: { contentType, text }, findings };
};

const writeMultipart: Writer = async ({ body, files = {} }, contentType, content) => {
  const { fields, fault } = readFields(body, content);
  if (!fields) return refuse(fault);
  // Paths stand in for the files, so that a missing or misnamed file field is found. What a file holds is not checked.
  const checked = await check(content?.schema, { ...fields, ...files }, true);
  const properties = content?.schema?.properties ?? [];
  const uploads = properties.filter(({ name }) => Object.hasOwn(files, name)).map(({ name }) => pathTo("body", name));
  const findings = checked.findings.filter(({ path }) => !uploads.includes(path.replace(/\[\d+\]$/, "")));
  for (const { name, schema } of properties) {
    if (!Object.hasOwn(fields, name)) continue;
    const path = pathTo("body", name);
    if (Object.hasOwn(files, name)) findings.push(unsafe(path, "is in both body and files. Give one"));
    else if (holdsFile(schema))
      findings.push(warning(path, "sent as the file's content. Name a file to upload in files"));
  }
  const parts = buildParts(isObject(checked.value) ? checked.value : fields, files, content);
  return { body: { contentType: essenceOf(contentType), parts }, findings: [...findings, ...checkParts(parts)] };
};

const writeText: Writer = async (input, contentType, content) => {
  const { body } = input;
  if (typeof body === "object") {
    // JSON is YAML too.
    if (essenceOf(contentType).endsWith("yaml")) return writeJson(input, contentType, content);
    if (!/^text\/(?!xml|html|csv)/.test(essenceOf(contentType))) {
      return refuse(`${show(contentType)} is sent as written: give the body as text`);
    }
    // Prose may be any text, and some clients parse an argument that looks like JSON before it gets here.
    const built = await writeText({ ...input, body: stringifyJson(body) }, contentType, content);
    return { ...built, findings: [...built.findings, warning("body", "is not text, so its JSON is sent as the text")] };
  }
  const schema = content?.schema;
  const isScalar = schema?.types.length && !schema.types.includes("object") && !schema.types.includes("array");
  const { findings } = await check(isScalar ? schema : undefined, body, true);
  const unchecked = schema?.properties.length
    ? [warning("body", "sent as written, not checked against the schema")]
    : [];
  return { body: { contentType, text: textOf(body) }, findings: [...findings, ...unchecked] };
};

const WRITERS = {
  json: writeJson,
  jsonLines: writeJsonLines,
  form: writeUrlEncoded,
  multipart: writeMultipart,
  text: writeText,
  other: writeText,
};

export const writeBody: Writer = (input, contentType, content) =>
  WRITERS[kindOf(contentType)](input, contentType, content);
