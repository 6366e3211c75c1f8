import { isPlainVerb } from "../language/actions.js";
import { FILLERS, STOP_WORDS } from "../language/fillers.js";
import { isUnspaced } from "../language/split-words.js";
import { spellingsOf, synonymsOf } from "../language/thesaurus.js";
import { counterpartsOf, derivationsOf, singularOf, stemOf } from "../language/word-forms.js";
import { Field } from "../store/fields.js";
import { LIKENESS } from "../weights.js";
import type { Vocabulary } from "./vocabulary.js";

/** One way to read a word. */
export interface Sense {
  readonly text: string;
  /** 1 for the word itself, less for a guess. */
  readonly likeness: number;
}

const MAX_COMPLETIONS = 4;
/** Shorter words turn up inside others by chance. */
const MIN_INNER_WORD = 5;
const MAX_NEIGHBOURS = 10;

const senses = (texts: readonly string[], likeness: number): Sense[] => texts.map((text) => ({ text, likeness }));

export function completionsOf(text: string, vocabulary: Vocabulary): string[] {
  if (FILLERS.has(text) || (text.length < 3 && !isUnspaced(text))) return [];
  const all = vocabulary.collect((lexicon) => lexicon.startingWith(text));
  if (isUnspaced(text)) return all;
  return all
    .slice(0, MAX_COMPLETIONS * 2)
    .filter((other) => stemOf(other) !== stemOf(text))
    .slice(0, MAX_COMPLETIONS);
}

/** In a long text, a word that the spec has is not taken for an abbreviation as well. */
export function sensesOf(text: string, vocabulary: Vocabulary, isInLongText: boolean): Sense[] {
  const isKnown = vocabulary.has(text);
  const completions = isKnown && isInLongText ? [] : completionsOf(text, vocabulary);
  const relatives = isKnown ? [] : derivationsOf(text).flatMap((word) => [word, ...counterpartsOf(word)]);
  return [
    ...senses([text, ...spellingsOf(text)], 1),
    ...senses(counterpartsOf(text), LIKENESS.stem),
    ...senses([...synonymsOf(text), ...relatives], isPlainVerb(text) ? LIKENESS.verb : LIKENESS.synonym),
    ...senses(completions, isKnown ? LIKENESS.completionOfKnownWord : LIKENESS.completion),
  ];
}

/** Path words that run `text` together with others, which the spec never writes apart. */
export function hostSenses(text: string, vocabulary: Vocabulary): Sense[] {
  if (text.length < MIN_INNER_WORD) return [];
  const hosts = vocabulary.collect((lexicon) => lexicon.containing(singularOf(text), Field.resource | Field.path));
  return senses(hosts.slice(0, MAX_COMPLETIONS), LIKENESS.completion);
}

/** For `word~`. */
export function fuzzySenses(text: string, vocabulary: Vocabulary): Sense[] {
  const near = vocabulary.collect((lexicon) => lexicon.near(text, text.length > 4 ? 2 : 1));
  return senses(near.slice(0, MAX_NEIGHBOURS), LIKENESS.synonym);
}

/** Neighbours that the spec or the thesaurus may write as one word: `check out`, `sign up`. */
export function jointSenses(before: string | undefined, text: string, after: string | undefined): Sense[] {
  const pairs = [...(before && !STOP_WORDS.has(before) ? [before + text] : []), ...(after ? [text + after] : [])];
  return [...senses(pairs, 1), ...senses(pairs.flatMap(synonymsOf), LIKENESS.synonym)];
}
