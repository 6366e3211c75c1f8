import { isObject, LookupError, messageOf } from "@speclens/openapi-api-model";
import { type LoadOptions, load, loadAll, YAMLException } from "js-yaml";
import { parsedDocument } from "../document.js";
import { mayLink } from "../references/find-links.js";
import { type Limits, limitError } from "../settings.js";
import type { Parsed } from "./parse-document.js";
import { syntaxError } from "./syntax-error.js";
import { untangle } from "./untangle.js";
import { loadInPieces, PIECE_BYTES } from "./yaml-pieces.js";
import { SCHEMA } from "./yaml-schema.js";

/** YAML forbids these, yet descriptions pasted from other encodings hold them. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the subject
const UNPRINTABLE = /[\x01-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]/g;
/** The memory that one merged key takes, to hold merging to the alias limit while it happens. */
const BYTES_PER_MERGED_KEY = 32;
/** Past this many `&` and `*`, assuming that there are aliases is cheaper than looking. */
const MAX_SIGNS = 500_000;

function explain(error: unknown, label: string, limits: Limits): LookupError {
  const reason = error instanceof YAMLException ? error.reason : messageOf(error);
  if (reason.includes("maxDepth")) return limitError(`${label} is nested too deeply`, "maxDepth", limits);
  if (reason.includes("maxTotalMergeKeys")) {
    return limitError(`The aliases in ${label} expand too far`, "maxAliasBytes", limits);
  }
  const { line = 0, column = 0, position = 0, buffer = "" } = (error instanceof YAMLException && error.mark) || {};
  const nearby = buffer.slice(Math.max(0, position - 100), position + 100);
  // The parser's error holds the whole text, so it is not kept as the cause.
  return syntaxError(label, {
    format: "YAML",
    problem: reason.slice(0, 200),
    line: line + 1,
    column: column + 1,
    nearby,
  });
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

/** Whether some `*name` has an `&name`. Prose has both signs too, but hardly with one name. */
function mayHaveAliases(text: string): boolean {
  const anchors = new Set<string>();
  let signs = 0;
  const nameAfter = (at: number) => /^[^ \t\r\n,[\]{}]*/.exec(text.slice(at + 1, at + 40))?.[0] ?? "";
  for (const sign of ["&", "*"]) {
    for (let at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) {
      if (++signs > MAX_SIGNS) return true;
      const name = nameAfter(at);
      if (sign === "*" && anchors.has(name)) return true;
      if (sign === "&" && name) anchors.add(name);
    }
  }
  return false;
}

/** Nearly every value follows a line break, a comma, a bracket or a dash, so these tell its cost before any is built. */
function countValueSigns(bytes: Buffer): number {
  let signs = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    const isBreak = byte === 0x0a || (byte === 0x0d && bytes[at + 1] !== 0x0a);
    const isItem = (byte === 0x2d || byte === 0x3f) && bytes[at + 1] === 0x20;
    if (isBreak || byte === 0x2c || byte === 0x5b || byte === 0x7b || isItem) signs++;
  }
  return signs;
}

function optionsFor(limits: Limits) {
  return {
    schema: SCHEMA,
    // As in JSON, the later of two equal keys wins.
    json: true,
    // The parser counts the scalars at the bottom as levels too.
    maxDepth: limits.maxDepth + 2,
    maxTotalMergeKeys: Math.floor(limits.maxAliasBytes / BYTES_PER_MERGED_KEY),
  };
}

const printableText = (bytes: Buffer) => bytes.toString().replace(UNPRINTABLE, "\uFFFD");

function loadWhole(bytes: Buffer, label: string, limits: Limits): unknown {
  let documents: unknown[];
  try {
    documents = loadAll(printableText(bytes), null, optionsFor(limits));
  } catch (error) {
    throw explain(error, label, limits);
  }
  const [document, ...others] = documents.filter((value) => value !== null && value !== undefined);
  if (document === undefined) throw new LookupError("load_failed", `${label} is empty.`);
  if (others.length > 0) {
    throw new LookupError("load_failed", `${label} holds ${others.length + 1} YAML documents. Keep one per file.`);
  }
  return document;
}

/** Undefined when the document must be parsed whole, which also gives an error its true line. */
async function tryInPieces(bytes: Buffer, text: string, limits: Limits): Promise<unknown> {
  // A merge key ties a mapping's entries together, and `...` ends a document.
  if (bytes.length < 4 * PIECE_BYTES || text.includes("<<:") || text.includes("\n...")) return undefined;
  const options = optionsFor(limits);
  try {
    return await loadInPieces(text, (start, end, depth) =>
      load(printableText(bytes.subarray(start, end)), {
        ...options,
        maxDepth: options.maxDepth - depth,
      } as LoadOptions),
    );
  } catch {
    return undefined;
  }
}

export async function parseYaml(bytes: Buffer, label: string, limits: Limits): Promise<Parsed> {
  if (bytes.length > limits.maxValues && countValueSigns(bytes) > limits.maxValues) {
    throw limitError(`${label} has too many values`, "maxValues", limits);
  }
  // One character per byte: enough to find YAML's signs, at offsets that hold for `bytes`.
  const text = bytes.toString("latin1");
  const hasAliases = mayHaveAliases(text);
  const value = (hasAliases ? undefined : await tryInPieces(bytes, text, limits)) ?? loadWhole(bytes, label, limits);
  if (hasAliases) untangle(value, bytes.length, label, limits);
  keepVersionText(value, text);
  return { document: parsedDocument(value), mayLink: mayLink(value) };
}
