import { editDistance } from "@speclens/openapi-api-model";
import { KNOWN_VERBS } from "../language/actions.js";
import { isPlural, singularOf } from "../language/word-forms.js";
import type { Vocabulary } from "./vocabulary.js";

const sortedLetters = (word: string) => [...word].sort().join("");

/**
 * Short words lie close together (`song`, `long`), so a slip that turns one real word into another is not assumed:
 * the shorter the word, the fewer kinds of slip count. Swapped letters always do.
 */
function isLikelySlip(word: string, candidate: string): boolean {
  if (word.length >= 7) return true;
  if (word.length <= 3 || word[0] !== candidate[0]) return false;
  return word.length >= 5 || candidate.length > word.length;
}

function nearest(word: string, edits: number, vocabulary: Vocabulary): string | undefined {
  const candidates = [
    ...vocabulary.collect((lexicon) => lexicon.near(word, edits)),
    ...KNOWN_VERBS.filter((verb) => editDistance(word, verb, edits) <= edits),
  ].filter((candidate) => candidate !== word && (edits === 1 || candidate[0] === word[0]));
  const swapped = candidates.find((candidate) => sortedLetters(candidate) === sortedLetters(word));
  return swapped ?? candidates.find((candidate) => isLikelySlip(word, candidate));
}

/**
 * The word of the spec, or the verb, that `word` most likely misspells. A long text is full of everyday words that
 * the spec lacks (`lunch`, `short`), so there a short word is repaired only by a swap.
 */
export function repair(word: string, vocabulary: Vocabulary, isInLongText: boolean): string | undefined {
  if (word.length < 3 || /\d/.test(word)) return undefined;
  if (isInLongText && word.length <= 5) {
    const candidate = nearest(word, 1, vocabulary);
    return candidate && sortedLetters(candidate) === sortedLetters(word) ? candidate : undefined;
  }
  return (
    nearest(word, 1, vocabulary) ??
    (isPlural(word) ? nearest(singularOf(word), 1, vocabulary) : undefined) ??
    (word.length >= 8 ? nearest(word, 2, vocabulary) : undefined)
  );
}
