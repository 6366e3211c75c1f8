import MiniSearch, { type AsPlainObject } from "minisearch";
import { FIELDS } from "../store/fields.js";
import { BONUS, FIELD_WEIGHTS } from "../weights.js";
import { best, type Corpus } from "./corpus.js";
import { type Match, placeIn, presence } from "./match.js";

/** As many as the highest limit shows. */
const SHORTLIST = 50;

const FIELD_IDS = Object.fromEntries(FIELDS.map((name, id) => [name, id]));

function postingsOf(match: Match, shortlist: readonly number[]): AsPlainObject["index"][number][1] {
  const byField: Record<number, Record<number, number>> = {};
  shortlist.forEach((operation, id) => {
    const at = placeIn(match, operation);
    for (let fields = (match.exact[at] ?? 0) | (match.loose[at] ?? 0), field = 0; fields > 0; fields >>= 1, field++) {
      if ((fields & 1) === 0) continue;
      byField[field] ??= {};
      (byField[field] as Record<number, number>)[id] = presence(match, at, 1 << field);
    }
  });
  return byField;
}

/** A MiniSearch index of the shortlist that has one term for each word of the query, named by its number. */
function engineFor(corpus: Corpus, matches: readonly Match[], shortlist: readonly number[]): MiniSearch {
  const lengths = shortlist.map((operation) => {
    const { index, position } = corpus.locate(operation);
    return [...index.fieldLengths(position)];
  });
  const average = (field: number) => lengths.reduce((sum, row) => sum + (row[field] ?? 0), 0) / lengths.length || 1;
  const plain: AsPlainObject = {
    documentCount: shortlist.length,
    nextId: shortlist.length,
    documentIds: { ...shortlist } as Record<number, number>,
    fieldIds: FIELD_IDS,
    fieldLength: { ...lengths } as Record<number, number[]>,
    averageFieldLength: FIELDS.map((_, field) => average(field)),
    storedFields: {},
    index: matches.map((match, number) => [String(number), postingsOf(match, shortlist)]),
    serializationVersion: 2,
  };
  return MiniSearch.loadJS(plain, { fields: [...FIELDS] });
}

/**
 * Orders the best operations with MiniSearch's BM25. It sees only them, so it rewards the words that tell them
 * apart, and short texts over long ones. Scores only rise, which keeps the shortlist ahead of the rest.
 */
export function rescore(corpus: Corpus, matches: readonly Match[], scores: Float32Array): void {
  const shortlist = best(scores, SHORTLIST);
  if (shortlist.length < 2) return;
  const results = engineFor(corpus, matches, shortlist).search(matches.map((_, number) => number).join(" "), {
    boost: FIELD_WEIGHTS,
    boostTerm: (term) => matches[Number(term)]?.worth ?? 0,
    bm25: { k: 1.2, b: 0.75, d: 0 },
  });
  const gainOf = (score = 0) => 1 + (BONUS.bm25 * score) / (results[0]?.score || 1);
  // The last of the shortlist gains nothing, so that there is no step between it and the rest.
  const least = gainOf(results.at(-1)?.score);
  for (const { id, score } of results) (scores[id] as number) *= gainOf(score) / least;
}
