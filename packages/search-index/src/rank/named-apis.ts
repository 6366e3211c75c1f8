import { labelsOf, sureness } from "../query/api-names.js";
import type { Vocabulary } from "../query/vocabulary.js";
import type { Word } from "../query/words.js";
import { Field, NAME_FIELDS } from "../store/fields.js";
import type { SearchIndex } from "../store/search-index.js";
import { W } from "../weights.js";
import type { Corpus } from "./corpus.js";

/** How many operations of an index have the word in one of `fields`. */
function countIn({ lexicon }: SearchIndex, word: string, fields: number, vocabulary: Vocabulary): number {
  let count = 0;
  for (const { id } of vocabulary.formsIn(lexicon, word)) {
    for (const posting of lexicon.postings(id)) if (posting & fields) count++;
  }
  return count;
}

/**
 * Finds the words that name an API. They favour it, and count for little as words, unless they are also
 * one of its resources, as `pet` is in "Pet store".
 */
export function findNamedApis(
  corpus: Corpus,
  words: readonly Word[],
  vocabulary: Vocabulary,
  surenessOf: ((word: string) => number) | undefined,
): { words: Word[]; favour(api: string): number } {
  const labelled = corpus.members.map((member) => ({ ...member, labels: labelsOf(member.api, member.index.title) }));
  const favours = new Map<string, number>();
  const weighted = words.map((word): Word => {
    const named = labelled.filter(({ labels }) => labels.has(word.written));
    if (named.length === 0) return word;
    const uses = (fields: number) => (member: (typeof labelled)[number]) =>
      countIn(member.index, word.written, fields, vocabulary) > 0;
    const others = labelled.filter((member) => !named.includes(member)).filter(uses(NAME_FIELDS));
    const sure = surenessOf?.(word.written) ?? sureness(named.length, others.length);
    const isResource = named.some(uses(Field.resource | Field.path));
    for (const { api } of named) favours.set(api, (favours.get(api) ?? 1) + W.api * sure);
    if (isResource || sure < 0.5) return word;
    const senses = word.senses.filter(({ text }) => text === word.written);
    return { ...word, text: word.written, senses, role: "value", weight: word.weight * W.label };
  });
  return { words: weighted, favour: (api) => favours.get(api) ?? 1 };
}
