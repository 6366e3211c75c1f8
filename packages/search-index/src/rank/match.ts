import { lazy } from "@speclens/openapi-api-model";
import { singularOf } from "../language/word-forms.js";
import type { Vocabulary } from "../query/vocabulary.js";
import type { Word } from "../query/words.js";
import { ALL_FIELDS, FIELDS, type Field } from "../store/fields.js";
import { OWNER_SHIFT } from "../store/lexicon.js";
import { W } from "../weights.js";
import type { Corpus } from "./corpus.js";

/** Where one word of the query stands. The arrays have an entry for each operation that has it, in order. */
export interface Match {
  readonly word: Word;
  /** What the word would add to a score at full strength. */
  readonly worth: number;
  readonly operations: Uint32Array;
  /** The fields that have the word itself. */
  readonly exact: Uint16Array;
  /** The fields that have a word like it, and the likeness of the closest. */
  readonly loose: Uint16Array;
  readonly likenesses: Float32Array;
}

/** 1 when one of `fields` has the word itself, its likeness when one has a word like it, or else 0. */
export function presence({ exact, loose, likenesses }: Match, at: number, fields: number): number {
  if ((exact[at] as number) & fields) return 1;
  return (loose[at] as number) & fields ? (likenesses[at] as number) : 0;
}

/** For each set of fields, the chance that at least one of them is right about the operation's subject. */
export let strengthTable = lazy(makeTable);
export const resetTable = () => {
  strengthTable = lazy(makeTable);
};
function makeTable() {
  const table = new Float32Array(ALL_FIELDS + 1);
  for (let fields = 1; fields <= ALL_FIELDS; fields++) {
    const bit = 31 - Math.clz32(fields);
    const rest = table[fields - (1 << bit)] as number;
    table[fields] = rest + (1 - rest) * W[FIELDS[bit] as keyof typeof Field];
  }
  return table;
}

/** Finds words in the postings. */
export class Matcher {
  readonly #corpus: Corpus;
  readonly #vocabulary: Vocabulary;
  readonly #exact: Uint16Array;
  readonly #loose: Uint16Array;
  readonly #likenesses: Float32Array;
  #count = 0;

  constructor(corpus: Corpus, vocabulary: Vocabulary) {
    this.#corpus = corpus;
    this.#vocabulary = vocabulary;
    this.#exact = new Uint16Array(corpus.size);
    this.#loose = new Uint16Array(corpus.size);
    this.#likenesses = new Float32Array(corpus.size);
  }

  match(word: Word): Match {
    const vocabulary = this.#vocabulary;
    const rarest = Math.max(...word.senses.map(({ text }) => vocabulary.rarity(text)), 0);
    const rarity =
      word.role === "verb" ? W.verbRarity : vocabulary.frequency(word.text) > 0 ? vocabulary.rarity(word.text) : rarest;
    for (const sense of word.senses) {
      // A common synonym of a rare word is worth only as much as a common word.
      const discount = word.role === "verb" ? 1 : Math.min(vocabulary.rarity(sense.text) / rarity, 1) ** W.discount;
      for (const { index, start } of this.#corpus.members) {
        for (const { id, text } of vocabulary.formsIn(index.lexicon, sense.text)) {
          const form = singularOf(text) === singularOf(sense.text) ? 1 : W.stem;
          this.#add(index.lexicon.postings(id), start, word.fields, sense.likeness * form * discount);
        }
      }
    }
    return { word, worth: word.weight * rarity ** W.idf, ...this.#take() };
  }

  #add(postings: Uint32Array, start: number, wanted: number, likeness: number): void {
    const table = strengthTable();
    const [exact, loose, likenesses] = [this.#exact, this.#loose, this.#likenesses];
    for (let at = 0; at < postings.length; at++) {
      const fields = (postings[at] as number) & wanted;
      const operation = start + ((postings[at] as number) >>> OWNER_SHIFT);
      if (fields === 0) continue;
      if (exact[operation] === 0 && loose[operation] === 0) this.#count++;
      if (likeness === 1) {
        (exact[operation] as number) |= fields;
      } else if (
        likeness * (table[fields] as number) >
        (likenesses[operation] as number) * (table[loose[operation] as number] as number)
      ) {
        loose[operation] = fields;
        likenesses[operation] = likeness;
      }
    }
  }

  #take(): Omit<Match, "word" | "worth"> {
    const count = this.#count;
    const operations = new Uint32Array(count);
    const exact = new Uint16Array(count);
    const loose = new Uint16Array(count);
    const likenesses = new Float32Array(count);
    for (let operation = 0, at = 0; at < count; operation++) {
      if (this.#exact[operation] === 0 && this.#loose[operation] === 0) continue;
      operations[at] = operation;
      exact[at] = this.#exact[operation] as number;
      loose[at] = this.#loose[operation] as number;
      likenesses[at++] = this.#likenesses[operation] as number;
    }
    for (const scratch of [this.#exact, this.#loose, this.#likenesses]) scratch.fill(0);
    this.#count = 0;
    return { operations, exact, loose, likenesses };
  }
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
