import type { Word } from "../query/words.js";
import { best } from "./corpus.js";

/** Where one word of the query stands. The arrays have an entry for each operation that has it, in order. */
export interface Match {
  readonly word: Word;
  /** What the word adds to a score at full strength. */
  readonly worth: number;
  readonly operations: Uint32Array;
  /** The fields that have the word itself. */
  readonly exact: Uint16Array;
  /** The fields that have the best other word for it, and that word's likeness. */
  readonly loose: Uint16Array;
  readonly likenesses: Float32Array;
}

/** 1 when one of `fields` has the word itself, the likeness when one has another word for it, or else 0. */
export function presence({ exact, loose, likenesses }: Match, at: number, fields: number): number {
  if ((exact[at] as number) & fields) return 1;
  return (loose[at] as number) & fields ? (likenesses[at] as number) : 0;
}

/** The place of an operation in a match's arrays, or -1. */
export function placeIn({ operations }: Match, operation: number): number {
  let low = 0;
  let high = operations.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((operations[middle] as number) < operation) low = middle + 1;
    else high = middle;
  }
  return operations[low] === operation ? low : -1;
}

/** Whether the best hit has, in `fields`, every word that the query is about. */
export function bestHasAllWords(scores: Float32Array, matches: readonly Match[], fields: number): boolean {
  const [top = -1] = best(scores, 1);
  const subjects = matches.filter(({ word }) => word.role === "subject");
  return subjects.length > 0 && subjects.every((match) => presence(match, placeIn(match, top), fields) === 1);
}
