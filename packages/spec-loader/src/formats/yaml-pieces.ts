import { setImmediate as nextTurn } from "node:timers/promises";
import { isObject, type JsonObject } from "@speclens/openapi-api-model";

export const PIECE_BYTES = 64 * 1024;
/** Deep enough to cut between the members of `components.schemas`. */
const MAX_LEVELS = 2;
const TURN_MS = 20;
/** A key alone on its line, and the indentation of the first key below it. */
const OPENING = /([^\n]{1,2000}:) *\r?\n(?: *(?:#[^\n]*)?\r?\n){0,100}( +)[\w"'/$]/y;
const ROOT_OPENING = /^(?:(?:---)? *(?:#[^\n]*)?\r?\n){0,1000}[\w"'$]/;

/** Parses one piece, which stands `depth` levels below the root. */
export type LoadPiece = (start: number, end: number, depth: number) => unknown;

class Cutter {
  readonly #text: string;
  readonly #load: LoadPiece;
  readonly #pieceBytes: number;
  #turnEndsAt = performance.now() + TURN_MS;

  constructor(text: string, load: LoadPiece, pieceBytes: number) {
    this.#pieceBytes = pieceBytes;
    this.#text = text;
    this.#load = load;
  }

  async mapping(start: number, end: number, indent: number, depth: number): Promise<JsonObject> {
    const pieces: JsonObject[] = [];
    let parsedTo = start;
    let entryStart = start;
    for (const entryEnd of this.#entryEnds(start, end, indent)) {
      const entry =
        entryEnd - entryStart > this.#pieceBytes && (await this.#largeEntry(entryStart, entryEnd, indent, depth));
      if (entry || entryEnd - parsedTo > this.#pieceBytes || entryEnd === end) {
        pieces.push(await this.#piece(parsedTo, entry ? entryStart : entryEnd, depth), entry || {});
        parsedTo = entryEnd;
      }
      entryStart = entryEnd;
    }
    return Object.fromEntries(pieces.flatMap((piece) => Object.entries(piece)));
  }

  *#entryEnds(start: number, end: number, indent: number): Generator<number> {
    const keyLines = this.#text.slice(start, end).matchAll(new RegExp(`\\n {${indent}}[\\w"'/$]`, "g"));
    for (const { index } of keyLines) yield start + index + 1;
    yield end;
  }

  async #largeEntry(start: number, end: number, indent: number, depth: number): Promise<JsonObject | undefined> {
    OPENING.lastIndex = start;
    const [, keyLine, inner = ""] = OPENING.exec(this.#text) ?? [];
    if (keyLine === undefined || inner.length <= indent || depth >= MAX_LEVELS) return undefined;
    const [[key, value] = [], ...others] = Object.entries(await this.#piece(start, start + keyLine.length, depth));
    if (key === undefined || value !== null || others.length > 0 || keyLine.includes("#")) return undefined;
    return { [key]: await this.mapping(start + keyLine.length, end, inner.length, depth + 1) };
  }

  async #piece(start: number, end: number, depth: number): Promise<JsonObject> {
    if (performance.now() > this.#turnEndsAt) {
      await nextTurn();
      this.#turnEndsAt = performance.now() + TURN_MS;
    }
    if (!/^(?!---\s*$)[ \t]*[^\s#]/m.test(this.#text.slice(start, end))) return {};
    const value = this.#load(start, end, depth);
    if (!isObject(value)) throw new SyntaxError("A piece is no mapping");
    return value;
  }
}

/**
 * Parses a block mapping a few entries at a time, so that the process keeps answering during a long parse.
 * Entries must not depend on each other through aliases. Cuts are made before keys, by indentation. One that falls
 * inside a quoted string or a flow collection leaves that unclosed, so a wrong cut throws rather than misreads.
 */
export async function loadInPieces(text: string, load: LoadPiece, pieceBytes = PIECE_BYTES): Promise<JsonObject> {
  if (!ROOT_OPENING.test(text)) throw new SyntaxError("The root is no block mapping at the left margin");
  return new Cutter(text, load, pieceBytes).mapping(0, text.length, 0, 0);
}
