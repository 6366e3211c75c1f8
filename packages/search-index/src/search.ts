import { LookupError } from "@speclens/openapi-api-model";
import { parseQuery } from "./query/parse-query.js";
import { proseOf, readQuery } from "./query/reading.js";
import { Vocabulary } from "./query/vocabulary.js";
import { applyFilters } from "./rank/apply-filters.js";
import { best, Corpus, type SearchSource } from "./rank/corpus.js";
import { nameEvidenceOf } from "./rank/corpus-names.js";
import { bestHasAllWords } from "./rank/match.js";
import { notesOn } from "./rank/notes.js";
import { rank } from "./rank/rank.js";
import type { Router } from "./route/router.js";
import { Field, NAME_FIELDS } from "./store/fields.js";
import type { Ranker, SearchHit, SearchResult } from "./types.js";
import { CUT } from "./weights.js";

export interface SearchOptions {
  /** From 1 to 50. The default is 10. */
  readonly limit?: number;
  readonly ranker?: Ranker;
  /** The router that chose the indexes. It lends the statistics of the whole catalogue. */
  readonly router?: Router;
}

const DEFAULT_LIMIT = 10;
const MAX_LIMIT = 50;

function countAbove(scores: Float32Array, least: number): number {
  let count = 0;
  for (let operation = 0; operation < scores.length; operation++) if ((scores[operation] as number) > least) count++;
  return count;
}

function hitOf(corpus: Corpus, operation: number, score: number): SearchHit {
  const { api, index, position } = corpus.locate(operation);
  const method = index.text(position, "method");
  const path = index.text(position, "path");
  return {
    api,
    key: `${method} ${path}`,
    method,
    path,
    summary: index.text(position, "summary"),
    deprecated: index.has(position, "deprecated"),
    isWebhook: index.has(position, "webhook"),
    score,
  };
}

/** @throws LookupError `invalid_argument` for an empty or overlong query, a limit out of range or a broken regex. */
export async function search(
  sources: readonly SearchSource[],
  text: string,
  { limit = DEFAULT_LIMIT, ranker, router }: SearchOptions = {},
): Promise<SearchResult> {
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_LIMIT) {
    throw new LookupError("invalid_argument", `The limit must be a whole number from 1 to ${MAX_LIMIT}, not ${limit}.`);
  }
  const query = parseQuery(text);
  const corpus = new Corpus(sources);
  const indexes = sources.map(({ index }) => index);
  const lexicons = indexes.map(({ lexicon }) => lexicon);
  const vocabulary = router?.vocabulary() ?? new Vocabulary(lexicons, corpus.size);
  const reading = readQuery(query, vocabulary, router?.nameEvidence ?? nameEvidenceOf(sources));
  const { allowed, notes, isNarrowed } = await applyFilters(corpus, query.filters, reading.isSentence);
  const prose = ranker && proseOf(reading);
  const meaning = await ranker?.compare(indexes, prose ?? text);
  const similarities = meaning?.kind === "ready" && prose ? meaning.scores : undefined;
  // `stripe method:GET` lists what passes the filter, as `method:GET` does, but in that API.
  const listsApis = reading.onlyNamesApis && (isNarrowed || sources.length > 1);
  for (const { api, index, start } of listsApis ? corpus.members : []) {
    if (!reading.favours.has(api)) allowed.fill(0, start, start + index.size);
  }
  const listsAll = listsApis || (isNarrowed && query.pieces.every(({ isFilter }) => isFilter));
  const { scores, matches } = rank(reading, { corpus, vocabulary, allowed, listsAll, similarities });

  const cut = bestHasAllWords(scores, matches, NAME_FIELDS | Field.input) ? CUT.whenSure : CUT.otherwise;
  const count = countAbove(scores, listsAll ? 0 : cut);
  const shown = best(scores, Math.min(limit, reading.isSentence ? Math.max(count, DEFAULT_LIMIT) : count));
  return {
    hits: shown.map((operation) => hitOf(corpus, operation, scores[operation] as number)),
    more: Math.max(count - shown.length, 0),
    hasUnknownWord: matches.some(
      ({ word }) => word.written !== word.text || (word.role === "subject" && word.senses.length === 0),
    ),
    notes: [...notes, ...notesOn(matches, shown), ...(meaning?.kind === "unavailable" ? [meaning.note] : [])],
  };
}
