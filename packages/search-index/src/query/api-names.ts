import { isPlainVerb } from "../language/actions.js";
import { isFiller } from "../language/fillers.js";
import { chunksOf, splitChunk } from "../language/split-words.js";
import { listOf } from "../language/word-forms.js";
import { BONUS } from "../weights.js";
import type { Word } from "./words.js";

/** What the catalogue knows of a word that may name an API. */
export type NameEvidence = (word: string) => {
  /** The APIs whose name or title has it. */
  readonly named: readonly string[];
  /** How many other APIs have it in the names of their operations. */
  readonly otherUsers: number;
  /** Whether a named API has it in a path, as "Pet store" has `pet`. */
  readonly isResource: boolean;
};

/** Words that the names of many APIs have, and that tell none from another. */
const GENERIC = new Set(listOf("com io net org dev co local json yaml yml rest web http openapi swagger spec client"));
/** What a word that only names the API still counts for as a word. */
const AS_WORD = 0.2;

/** The words by which a query may call an API: those of its name and of its title. */
export function labelsOf(api: string, title: string): Set<string> {
  const chunks = chunksOf(`${api} ${title.slice(0, 200)}`).map(splitChunk);
  const words = chunks.flatMap(({ parts, joined }) => (joined ? [...parts, joined] : parts));
  const isTelling = (word: string) =>
    !GENERIC.has(word) && !isFiller(word) && !isPlainVerb(word) && !/^v?\d+$/.test(word);
  return new Set(words.filter(isTelling));
}

/** Finds the words that name an API. They favour it, and then count for little as words. */
export function findNamedApis(
  words: readonly Word[],
  evidence: NameEvidence,
): { words: Word[]; favours: Map<string, number> } {
  const favours = new Map<string, number>();
  const weighted = words.map((word): Word => {
    const { named, otherUsers, isResource } = evidence(word.written);
    if (named.length === 0) return word;
    // `twilio` surely names an API. `search` hardly does: for each title with it, many APIs have it in a path.
    const sureness = named.length / (named.length + otherUsers / 5);
    for (const api of named) favours.set(api, (favours.get(api) ?? 1) + BONUS.api * sureness ** 2);
    if (isResource || sureness < 0.5) return word;
    const senses = word.senses.filter(({ text }) => text === word.written);
    return { ...word, text: word.written, senses, role: "value", worth: word.worth * AS_WORD };
  });
  return { words: weighted, favours };
}
