import { isFiller } from "../language/fillers.js";
import { type Chunk, chunksOf, splitChunk } from "../language/split-words.js";
import { expansionOf } from "../language/thesaurus.js";
import type { Piece } from "./parse-query.js";

/** A word or identifier of the query. */
export interface Token extends Chunk {
  readonly piece: Piece;
  /** Counts up at each `and`, `then`, comma or full stop. */
  readonly clause: number;
  /** Quoted or capitalised inside a sentence: more likely a value to send than a word of the spec. */
  readonly isName: boolean;
  /** It is in the name or title of an API, and so is no slip. */
  readonly isApiName: boolean;
}

const CONJUNCTIONS = new Set(["and", "then", "also", "afterwards", "finally", "plus"]);

/** Whether the query is prose rather than a few keywords. */
export function isSentence(pieces: readonly Piece[]): boolean {
  const words = pieces.flatMap(({ text, kind }) => (kind === "plain" ? text.toLowerCase().split(" ") : []));
  const fillers = words.filter(isFiller).length;
  return pieces.length + fillers >= 7 && fillers > 0;
}

function textOf({ text, kind }: Piece): string {
  if (kind === "address") return text.replace(/^.?https?:\/\/[^/]*/, "").replace(/\{[^{}]*\}|=[^&]*/g, " ");
  return expansionOf(text.toLowerCase().replace(/[.,?!]$/, "")) ?? text;
}

export function tokensOf(pieces: readonly Piece[], namesApi: (word: string) => boolean): Token[] {
  const hasLowerCase = pieces.some(({ text }) => /^[a-z]{4}/.test(text));
  const findsNames = isSentence(pieces) && hasLowerCase;
  const tokens: Token[] = [];
  let clause = 0;
  let opensSentence = true;
  for (const piece of pieces) {
    if (CONJUNCTIONS.has(piece.text.toLowerCase())) clause++;
    const isMarked = piece.kind === "quoted" || /^['‘]/.test(piece.text);
    const isName = findsNames && (isMarked || (!opensSentence && /^\p{Lu}\p{Ll}+(?!\p{L})/u.test(piece.text)));
    for (const { parts, joined } of chunksOf(textOf(piece)).map(splitChunk)) {
      tokens.push({ parts, joined, piece, clause, isName, isApiName: namesApi(parts.join("")) });
    }
    if (/[,;.?!]$/.test(piece.text)) clause++;
    opensSentence = /[.?!:]$/.test(piece.text);
  }
  return tokens.filter(({ parts }) => parts.length > 0);
}
