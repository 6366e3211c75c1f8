import { NAME_FIELDS } from "../store/fields.js";
import { MEANING } from "../weights.js";
import type { Corpus } from "./corpus.js";
import { bestHasAllWords, type Match } from "./match.js";

/**
 * Adds a ranker's similarities to the scores by words, whose best is 1. The most similar operation gains about 1,
 * and the priors apply to that too, so filters and intent hold for it.
 */
export function fuse(
  corpus: Corpus,
  scores: Float32Array,
  similarities: readonly Float32Array[],
  priors: Float32Array,
  matches: readonly Match[],
): void {
  const all = new Float32Array(corpus.size);
  for (const [at, { start }] of corpus.members.entries()) all.set(similarities[at] ?? [], start);
  const highest = all.reduce((most, similarity, at) => (priors[at] === 0 ? most : Math.max(most, similarity)), 0);
  if (highest < MEANING.least) return;
  const weight = bestHasAllWords(scores, matches, NAME_FIELDS) ? MEANING.whenWordsAreSure : 1;
  all.forEach((similarity, operation) => {
    const closeness = Math.max(1 - (highest - similarity) / MEANING.span, 0);
    const reach = (priors[operation] as number) + MEANING.agreement * (scores[operation] as number);
    (scores[operation] as number) += weight * closeness * reach;
  });
}
