import { editDistance } from "@speclens/openapi-api-model";
import { KNOWN_VERBS } from "../language/actions.js";
import { singularOf } from "../language/word-forms.js";
import type { Vocabulary } from "./vocabulary.js";

const sortedLetters = (word: string) => [...word].sort().join("");

/**
 * Short words lie close together (`song`, `long`), so a slip that turns one real word into another is not assumed:
 * the shorter the word, the fewer kinds of slip count.
 */
function isLikelySlip(word: string, candidate: string): boolean {
  if (word.length >= 7 || sortedLetters(word) === sortedLetters(candidate)) return true;
  if (word[0] !== candidate[0]) return false;
  return word.length >= 5 || candidate.length > word.length;
}

/** The word of the spec, or the verb, that `word` most likely misspells. */
export function repair(word: string, vocabulary: Vocabulary): string | undefined {
  if (word.length < 3 || /\d/.test(word)) return undefined;
  for (let edits = 1; edits <= (word.length >= 8 ? 2 : 1); edits++) {
    const spellings = [...new Set([word, singularOf(word)])];
    const candidates = [
      ...vocabulary.collect((lexicon) => spellings.flatMap((spelling) => lexicon.near(spelling, edits))),
      ...KNOWN_VERBS.filter((verb) => editDistance(word, verb, edits) <= edits),
    ].filter((candidate) => candidate !== word && (edits === 1 || candidate[0] === word[0]));
    const swapped = candidates.find((candidate) => sortedLetters(candidate) === sortedLetters(word));
    const best =
      swapped ?? (word.length > 3 ? candidates.find((candidate) => isLikelySlip(word, candidate)) : undefined);
    if (best) return best;
  }
  return undefined;
}
