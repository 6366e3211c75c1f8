import { isFiller } from "../language/fillers.js";
import { type Chunk, chunksOf, splitChunk } from "../language/split-words.js";
import { expansionOf } from "../language/thesaurus.js";
import { type Clause, clausesOf } from "./clauses.js";
import type { Piece } from "./parse-query.js";

/** A word or identifier of the query. */
export interface Token extends Chunk, Clause {
  readonly piece: Piece;
  /** Quoted or capitalised inside a sentence: more likely a value to send than a word of the spec. */
  readonly isName: boolean;
  /** It is in the name or title of an API, and so is no slip. */
  readonly isApiName: boolean;
  /** The query is so long that many of its words are there by chance. */
  readonly isInLongText: boolean;
}

const LONG_TEXT = 12;

/** Whether the query is prose rather than a few keywords. */
export function isSentence(pieces: readonly Piece[]): boolean {
  const words = pieces.flatMap(({ text, kind }) => (kind === "plain" ? text.toLowerCase().split(" ") : []));
  const fillers = words.filter(isFiller).length;
  return pieces.length + fillers >= 7 && fillers > 0;
}

function textOf({ text, kind }: Piece, before: Piece | undefined): string {
  if (kind === "address") return text.replace(/^.?https?:\/\/[^/]*/, "").replace(/\{[^{}]*\}|=[^&]*/g, " ");
  if (text === "many" && before?.text.toLowerCase() === "how") return "many count";
  return expansionOf(text.toLowerCase().replace(/[.,?!]$/, "")) ?? text;
}

export function tokensOf(pieces: readonly Piece[], namesApi: (word: string) => boolean): Token[] {
  const hasLowerCase = pieces.some(({ text }) => /^[a-z]{4}/.test(text));
  const findsNames = isSentence(pieces) && hasLowerCase;
  const tokens: Token[] = [];
  const isInLongText = pieces.length >= LONG_TEXT;
  const clauses = clausesOf(pieces);
  let opensSentence = true;
  for (const [at, piece] of pieces.entries()) {
    const isMarked = piece.kind === "quoted" || /^['‘]/.test(piece.text);
    const isName = findsNames && (isMarked || (!opensSentence && /^\p{Lu}\p{Ll}+(?!\p{L})/u.test(piece.text)));
    for (const { parts, joined } of chunksOf(textOf(piece, pieces[at - 1])).map(splitChunk)) {
      const isApiName = namesApi(parts.join(""));
      tokens.push({ parts, joined, piece, ...(clauses[at] as Clause), isName, isApiName, isInLongText });
    }
    opensSentence = /[.?!:]$/.test(piece.text);
  }
  return tokens.filter(({ parts }) => parts.length > 0);
}
