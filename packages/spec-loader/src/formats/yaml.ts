import { isObject, LookupError, messageOf, oneLine, parseInteger } from "@speclens/openapi-api-model";
import { CORE_SCHEMA, type LoadOptions, loadAll, type Schema, Type, YAMLException } from "js-yaml";
import { parsedDocument } from "../document.js";
import { type Limits, limitError } from "../settings.js";
import type { Parsed } from "./parse-document.js";
import { untangle } from "./untangle.js";

const INTEGER = /^(?:[-+]?\d{1,400}|0o[0-7]{1,400}|0x[\da-fA-F]{1,400})$/;
const MAY_LINK = /\$ref["']?\s*:(?!\s*["']#)|\bdiscriminator\b/;
const ALIAS = /[:\-[,?\n][ \t]*\*[^\s*]/;
/** YAML forbids these, yet descriptions pasted from other encodings hold them. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the subject
const UNPRINTABLE = /[\x01-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]/g;
/** The memory that one merged key takes, to hold merging to the alias limit while it happens. */
const BYTES_PER_MERGED_KEY = 32;

/** YAML 1.2's core schema, with merge keys and exact integers. Other tags, such as `!Ref`, are ignored. */
function createSchema(): Schema {
  const integer = new Type("tag:yaml.org,2002:int", {
    kind: "scalar",
    resolve: (text: string) => INTEGER.test(text),
    construct: parseInteger,
  });
  const merge = new Type("tag:yaml.org,2002:merge", { kind: "scalar", resolve: (text: string) => text === "<<" });
  const kinds = ["scalar", "sequence", "mapping"] as const;
  const otherTags = kinds.map((kind) => new Type("", { kind, multi: true }));
  return CORE_SCHEMA.extend({ implicit: [integer, merge], explicit: otherTags });
}

let schema: Schema | undefined;

function explain(error: unknown, label: string, limits: Limits): LookupError {
  const reason = error instanceof YAMLException ? error.reason : messageOf(error);
  if (reason.includes("maxDepth")) return limitError(`${label} is nested too deeply`, "maxDepth", limits);
  if (reason.includes("maxTotalMergeKeys")) {
    return limitError(`The aliases in ${label} expand too far`, "maxAliasBytes", limits);
  }
  const mark = error instanceof YAMLException ? error.mark : undefined;
  const place = mark ? ` at line ${mark.line + 1}, column ${mark.column + 1}` : "";
  const problem = oneLine(reason.slice(0, 200));
  return new LookupError("load_failed", `${label} is not valid YAML${place}: ${problem}.`, { cause: error });
}

/** `version: 1.10` is the number 1.1 to YAML, but its author meant the text. */
function keepVersionText(document: unknown, text: string): void {
  const info = isObject(document) ? document.info : undefined;
  if (!isObject(info) || typeof info.version !== "number") return;
  const fromInfo = text.slice(Math.max(0, text.search(/^["']?info["']?:/m)));
  for (const [, written] of fromInfo.matchAll(/\bversion["']?:[ \t]+([\d.]+)/g)) {
    if (Number(written) !== info.version) continue;
    Object.assign(info, { version: written });
    return;
  }
}

export function parseYaml(bytes: Buffer, label: string, limits: Limits): Parsed {
  const text = bytes.toString();
  schema ??= createSchema();
  const options = {
    schema,
    // As in JSON, the later of two equal keys wins.
    json: true,
    // The parser counts the scalars at the bottom as levels too.
    maxDepth: limits.maxDepth + 2,
    maxTotalMergeKeys: Math.floor(limits.maxAliasBytes / BYTES_PER_MERGED_KEY),
  };
  let documents: unknown[];
  try {
    documents = loadAll(text.replace(UNPRINTABLE, "\uFFFD"), null, options as LoadOptions);
  } catch (error) {
    throw explain(error, label, limits);
  }
  const [document, ...others] = documents.filter((value) => value !== null && value !== undefined);
  if (others.length > 0) {
    throw new LookupError("load_failed", `${label} holds ${others.length + 1} YAML documents. Keep one per file.`);
  }
  if (document === undefined) throw new LookupError("load_failed", `${label} is empty.`);
  if (ALIAS.test(text)) untangle(document, text.length, label, limits);
  keepVersionText(document, text);
  return { document: parsedDocument(document), mayLink: MAY_LINK.test(text) };
}
