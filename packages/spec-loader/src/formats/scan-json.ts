import type { LookupError } from "@speclens/openapi-api-model";
import type { Span, Table } from "../document.js";
import { namesFile } from "../references/find-links.js";
import { type Limits, limitError } from "../settings.js";
import { Byte, JsonFault, skipScalar, skipSpace, skipString } from "./json-tokens.js";
import { syntaxError } from "./syntax-error.js";

/** Deep enough for the members of `components.schemas`. */
const TABLE_LEVELS = 3;
/** A smaller object is parsed whole. */
const TABLE_BYTES = 64 * 1024;
/** A table of more would take more memory than the object itself. */
const MAX_TABLE_MEMBERS = 500_000;
const REF = Buffer.from('"$ref"');
const MAPPING = Buffer.from('"mapping"');
const DEFAULT_MAPPING = Buffer.from('"defaultMapping"');

type Member = readonly [keyStart: number, keyEnd: number, value: Span];

export interface Scan {
  readonly table: Table | undefined;
  readonly mayLink: boolean;
}

function isToken(bytes: Buffer, start: number, end: number, token: Buffer): boolean {
  if (end - start !== token.length) return false;
  for (let index = 1; index < token.length; index++) if (bytes[start + index] !== token[index]) return false;
  return true;
}

class Scanner {
  mayLink = false;
  /** The table of the object that ended last, if it has one. */
  table: Table | undefined;
  #values = 0;

  constructor(
    private readonly bytes: Buffer,
    private readonly label: string,
    private readonly limits: Limits,
  ) {}

  /** `levels` is how many levels of objects, from this one down, may get a table. */
  value(at: number, depth: number, levels: number): number {
    const { bytes, label, limits } = this;
    if (++this.#values > limits.maxValues) throw limitError(`${label} has too many values`, "maxValues", limits);
    const byte = bytes[at];
    if (byte === Byte.Quote) return skipString(bytes, at);
    if (byte !== Byte.OpenObject && byte !== Byte.OpenArray) return skipScalar(bytes, at);
    if (depth >= limits.maxDepth) throw limitError(`${label} is nested too deeply`, "maxDepth", limits);
    if (byte === Byte.OpenArray) return this.#array(at, depth + 1);
    return levels > 0 ? this.#objectWithTable(at, depth + 1, levels) : this.#object(at, depth + 1, 0);
  }

  #array(start: number, depth: number): number {
    const { bytes } = this;
    let at = skipSpace(bytes, start + 1);
    if (bytes[at] === Byte.CloseArray) return at + 1;
    for (;;) {
      at = skipSpace(bytes, this.value(at, depth, 0));
      if (bytes[at] === Byte.CloseArray) return at + 1;
      if (bytes[at] !== Byte.Comma) throw new JsonFault('expected "," or "]"', at);
      at = skipSpace(bytes, at + 1);
    }
  }

  #object(start: number, depth: number, levels: number, members?: Member[]): number {
    const { bytes } = this;
    let at = skipSpace(bytes, start + 1);
    if (bytes[at] === Byte.CloseObject) return at + 1;
    for (;;) {
      if (bytes[at] !== Byte.Quote) throw new JsonFault("expected a key in double quotes", at);
      const keyEnd = skipString(bytes, at);
      const colon = skipSpace(bytes, keyEnd);
      if (bytes[colon] !== Byte.Colon) throw new JsonFault('expected ":"', colon);
      const from = skipSpace(bytes, colon + 1);
      const to = this.value(from, depth, levels - 1);
      const initial = bytes[at + 1];
      // Only `$ref`, `mapping` and `defaultMapping` can name a document.
      if (initial === 0x24 || initial === 0x6d || keyEnd - at === DEFAULT_MAPPING.length)
        this.mayLink ||= this.#mayLink(at, keyEnd, from, to);
      if (members) this.#note(members, at, keyEnd, from, to);
      at = skipSpace(bytes, to);
      if (bytes[at] === Byte.CloseObject) return at + 1;
      if (bytes[at] !== Byte.Comma) throw new JsonFault('expected "," or "}"', at);
      at = skipSpace(bytes, at + 1);
    }
  }

  #objectWithTable(start: number, depth: number, levels: number): number {
    const members: Member[] = [];
    const end = this.#object(start, depth, levels, members);
    if (end - start >= TABLE_BYTES && members.length <= MAX_TABLE_MEMBERS) {
      this.table = Object.fromEntries(members.map(([from, to, span]) => [this.#parse(from, to), span]));
    }
    return end;
  }

  #note(members: Member[], keyStart: number, keyEnd: number, from: number, to: number): void {
    if (members.length <= MAX_TABLE_MEMBERS)
      members.push([keyStart, keyEnd, this.table ? [from, to, this.table] : [from, to]]);
    this.table = undefined;
  }

  #parse(start: number, end: number) {
    return JSON.parse(this.bytes.toString("utf8", start, end));
  }

  #mayLink(keyStart: number, keyEnd: number, from: number, to: number): boolean {
    const { bytes } = this;
    if (isToken(bytes, keyStart, keyEnd, REF)) return bytes[from] === Byte.Quote && bytes[from + 1] !== 0x23;
    if (isToken(bytes, keyStart, keyEnd, DEFAULT_MAPPING)) return true;
    const isMapping = isToken(bytes, keyStart, keyEnd, MAPPING) && bytes[from] === Byte.OpenObject;
    // Nested objects are parsed once per level, so only a flat one is looked at.
    const isFlat = isMapping && !bytes.subarray(from + 1, to).includes(Byte.OpenObject);
    return isFlat && Object.values(this.#parse(from, to)).some(namesFile);
  }
}

function explain(bytes: Buffer, label: string, { offset, message }: JsonFault): LookupError {
  let line = 1;
  let lineStart = 0;
  for (let end = bytes.indexOf(0x0a); end >= 0 && end < offset; end = bytes.indexOf(0x0a, lineStart)) {
    line++;
    lineStart = end + 1;
  }
  const before = bytes.toString("utf8", Math.max(0, offset - 200), offset);
  return syntaxError(label, {
    format: "JSON",
    problem: offset < bytes.length ? message : "the text ends too early",
    line,
    column: bytes.toString("utf8", lineStart, offset).length + 1,
    // From the last sign before the fault, so that no string is mistaken for its cause.
    nearby: before.slice(Math.max(0, before.trimEnd().length - 1)) + bytes.toString("utf8", offset, offset + 8),
  });
}

/**
 * Checks a JSON text's syntax and limits, and notes where the members of its large objects lie, without building
 * any value. That takes a fraction of the time of `JSON.parse`, and an answer then parses only the members it needs.
 */
export function scanJson(bytes: Buffer, label: string, limits: Limits): Scan {
  const scanner = new Scanner(bytes, label, limits);
  try {
    const end = skipSpace(bytes, scanner.value(skipSpace(bytes, 0), 0, TABLE_LEVELS));
    if (end < bytes.length) throw new JsonFault("more text follows the end of the document", end);
    return { table: scanner.table, mayLink: scanner.mayLink };
  } catch (error) {
    throw error instanceof JsonFault ? explain(bytes, label, error) : error;
  }
}
