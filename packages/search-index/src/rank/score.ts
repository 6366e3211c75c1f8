import { Action, READS, WRITES } from "../language/actions.js";
import type { Intent } from "../query/intent.js";
import { ALL_FIELDS, FIELDS, Field } from "../store/fields.js";
import { W } from "../weights.js";
import type { Corpus } from "./corpus.js";
import { type Match, presence, strengthTable } from "./match.js";

const SUMMARY = FIELDS.indexOf("summary");
const RESOURCE = FIELDS.indexOf("resource");

/** For each set of `Action` bits, how well an operation with them suits the intent. */
export function fitsFor({ actions: wanted, wantsList }: Intent): Float32Array {
  return Float32Array.from({ length: Action.other * 2 }, (_, actions) => {
    const otherNumber = wantsList === undefined ? 0 : wantsList ? Action.read : Action.list;
    const number = actions & otherNumber ? W.number : 1;
    if (wanted === 0) return number * (actions & Action.delete ? W.noIntent ** 2 : actions & READS ? 1 : W.noIntent);
    if (actions & wanted) return number;
    const isNear = wanted & WRITES && wanted !== Action.delete && actions & WRITES & ~Action.delete;
    return number * (isNear ? W.intentNear : W.intentMiss);
  });
}

/**
 * A score for every operation: the worth of the words that it has, raised when they are most of the query,
 * and when they are most of its own summary and resource.
 */
export function scoreAll(
  corpus: Corpus,
  matches: readonly Match[],
  intent: Intent,
  priors: Float32Array,
): Float32Array {
  const scores = new Float32Array(corpus.size);
  const inSummary = new Float32Array(corpus.size);
  const inResource = new Float32Array(corpus.size);
  const found = new Float32Array(corpus.size);
  let total = 0;
  const table = strengthTable();
  for (const match of matches) {
    const { worth, operations, exact, loose, likenesses } = match;
    total += worth;
    for (let at = 0; at < operations.length; at++) {
      const operation = operations[at] as number;
      const sure = table[exact[at] as number] as number;
      const guessed = (table[(exact[at] as number) | (loose[at] as number)] as number) - sure;
      (scores[operation] as number) += worth * (sure + guessed * (likenesses[at] as number));
      (found[operation] as number) += worth * presence(match, at, ALL_FIELDS);
      (inSummary[operation] as number) += presence(match, at, Field.summary);
      (inResource[operation] as number) += presence(match, at, Field.resource);
    }
  }
  const fits = fitsFor(intent);
  for (const { index, start } of corpus.members) {
    const { fieldLengths, actions } = index.columns;
    for (let position = 0; position < index.size; position++) {
      const operation = start + position;
      if (scores[operation] === 0) continue;
      const lengths = position * FIELDS.length;
      const summary = Math.min((inSummary[operation] as number) / (fieldLengths[lengths + SUMMARY] || 1), 1);
      const resource = Math.min((inResource[operation] as number) / (fieldLengths[lengths + RESOURCE] || 1), 1);
      (scores[operation] as number) *=
        (1 + W.summaryCover * summary + W.resourceCover * resource) *
        (1 + (W.share * (found[operation] as number)) / total) *
        (fits[actions[position] as number] as number) *
        (priors[operation] as number);
    }
  }
  return scores;
}
