import { isObject, LookupError, messageOf } from "@speclens/openapi-api-model";
import { load, loadAll, YAMLException } from "js-yaml";
import { parsedDocument } from "../document.js";
import { mayLink } from "../references/find-links.js";
import { type Limits, limitError } from "../settings.js";
import type { Parsed } from "./parse-document.js";
import { syntaxError } from "./syntax-error.js";
import { untangle } from "./untangle.js";
import { loadInPieces, PIECE_BYTES } from "./yaml-pieces.js";
import { SCHEMA } from "./yaml-schema.js";
import { countValueSigns, mayHaveAliases } from "./yaml-signs.js";

/** YAML forbids these, yet descriptions pasted from other encodings hold them. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the subject
const UNPRINTABLE = /[\x01-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]/g;
/** The memory that one merged key takes, to hold merging to the alias limit while it happens. */
const BYTES_PER_MERGED_KEY = 32;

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

function optionsFor(limits: Limits, depth = 0) {
  return {
    schema: SCHEMA,
    // As in JSON, the later of two equal keys wins.
    json: true,
    // The parser counts the scalars at the bottom as levels too.
    maxDepth: limits.maxDepth + 2 - depth,
    maxTotalMergeKeys: Math.floor(limits.maxAliasBytes / BYTES_PER_MERGED_KEY),
  };
}

/** Looks for forbidden characters only once the parser has failed, since hardly any text has them. */
function leniently<T>(bytes: Buffer, parse: (text: string) => T): T {
  const text = bytes.toString();
  try {
    return parse(text);
  } catch (error) {
    const printable = text.replace(UNPRINTABLE, "\uFFFD");
    if (printable === text) throw error;
    return parse(printable);
  }
}

function loadWhole(bytes: Buffer, label: string, limits: Limits): unknown {
  let documents: unknown[];
  try {
    documents = leniently(bytes, (text) => loadAll(text, null, optionsFor(limits)));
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
  const loadPiece = (start: number, end: number, depth: number) =>
    leniently(bytes.subarray(start, end), (piece) => load(piece, optionsFor(limits, depth)));
  return loadInPieces(text, loadPiece).catch(() => undefined);
}

export async function parseYaml(bytes: Buffer, label: string, limits: Limits): Promise<Parsed> {
  // A value takes two bytes at least.
  if (bytes.length > 2 * limits.maxValues && countValueSigns(bytes) > limits.maxValues) {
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
