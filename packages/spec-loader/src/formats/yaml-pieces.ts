import { setImmediate as nextTurn } from "node:timers/promises";
import { isObject, type JsonObject } from "@speclens/openapi-api-model";

export const PIECE_BYTES = 64 * 1024;
const MAX_LEVELS = 4;
const TURN_MS = 20;
/** A key alone on its line, and the indentation of the first key below it. */
const OPENING = /([^\n]{1,2000}:) *\r?\n(?: *(?:#[^\n]*)?\r?\n){0,100}( +)[^\s#?:[{!&-]/y;

/** Parses one piece, which stands `depth` levels below the root. */
export type LoadPiece = (start: number, end: number, depth: number) => unknown;

class Cutter {
  readonly #text: string;
  readonly #load: LoadPiece;
  #turnEndsAt = performance.now() + TURN_MS;

  constructor(text: string, load: LoadPiece) {
    this.#text = text;
    this.#load = load;
  }

  async mapping(start: number, end: number, indent: number, depth: number): Promise<JsonObject> {
    const pieces: JsonObject[] = [];
    let parsedTo = start;
    let entryStart = start;
    for (const entryEnd of this.#entryEnds(start, end, indent)) {
      const entry =
        entryEnd - entryStart > PIECE_BYTES && (await this.#largeEntry(entryStart, entryEnd, indent, depth));
      if (entry || entryEnd - parsedTo > PIECE_BYTES || entryEnd === end) {
        pieces.push(await this.#piece(parsedTo, entry ? entryStart : entryEnd, depth), entry || {});
        parsedTo = entryEnd;
      }
      entryStart = entryEnd;
    }
    return Object.fromEntries(pieces.flatMap((piece) => Object.entries(piece)));
  }

  *#entryEnds(start: number, end: number, indent: number): Generator<number> {
    const keyLines = this.#text.slice(start, end).matchAll(new RegExp(`\\n {${indent}}[^\\s#?:-]`, "g"));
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
    const value = this.#load(start, end, depth) ?? {};
    if (!isObject(value)) throw new SyntaxError("A piece is no mapping");
    return value;
  }
}

/**
 * Parses a block mapping a few entries at a time, so that the process keeps answering during a long parse.
 * Entries must not depend on each other through aliases. Cuts are made before keys, by indentation. One that falls
 * inside a quoted string or a flow collection leaves that unclosed, so a wrong cut throws rather than misreads.
 */
export function loadInPieces(text: string, load: LoadPiece): Promise<JsonObject> {
  return new Cutter(text, load).mapping(0, text.length, 0, 0);
}
