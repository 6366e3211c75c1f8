import { actionOfVerb } from "../language/actions.js";
import type { Piece } from "./parse-query.js";

export interface Clause {
  /** Counts up at each conjunction, comma or full stop. */
  readonly clause: number;
  /** It tells the asker's circumstances ("I'm planning a trip"), while another clause says what is wanted. */
  readonly isBackground: boolean;
}

const CONJUNCTION = /^(?:and|then|also|afterwards|finally|plus|additionally|along|so|because|but)$/i;
const WISH =
  /\b(?:please|(?:can|could|would|will) you|needs?|wants?|(?:d|would) (?:\w+ )?(?:like|love|appreciate)|looking|searching|interested|curious|wonder\w*|help|let|should|must|ha(?:ve|s) to|would be)\b|\?$/;
/** A statement opens with its subject. */
const PERSONAL_SUBJECT = /^(?:(?:and|but|so) )?(?:i|we|he|she|they|it|there|some(?:one|body))\b|^(?:because|so that)\b/;
/** Inside a sentence this is the next item of a list instead, as in "get the cast, and the reviews". */
const OTHER_SUBJECT = /^(?:my|our|this|that|the|an?|as)\b/;

function split(pieces: readonly Piece[]): string[][] {
  const clauses: string[][] = [];
  pieces.forEach(({ text }, at) => {
    if (at === 0 || CONJUNCTION.test(text) || /[,;.?!]$/.test(pieces[at - 1]?.text ?? "")) clauses.push([]);
    clauses.at(-1)?.push(text.toLowerCase());
  });
  return clauses;
}

/** For each clause, whether it only states something. One with neither subject nor command continues the last. */
function findStatements(clauses: readonly string[][]): boolean[] {
  const states: boolean[] = [];
  for (const [at, words] of clauses.entries()) {
    const text = words.join(" ");
    const opensSentence = /[.?!]$/.test(clauses[at - 1]?.at(-1) ?? ".");
    const isCommand = words.slice(0, 2).some((word) => actionOfVerb(word) !== 0);
    const byPlace = opensSentence ? OTHER_SUBJECT.test(text) : !isCommand && states[at - 1] === true;
    states.push(!WISH.test(text) && (PERSONAL_SUBJECT.test(text) || byPlace));
  }
  return states;
}

/** For each piece, the clause that it is in. */
export function clausesOf(pieces: readonly Piece[]): Clause[] {
  const clauses = split(pieces);
  const states = findStatements(clauses);
  const hasRequest = states.includes(false);
  return clauses.flatMap((words, clause) =>
    words.map(() => ({ clause, isBackground: hasRequest && states[clause] === true })),
  );
}
