import { LookupError } from "@speclens/openapi-api-model";
import { parseQuery } from "./query/parse-query.js";
import { isSentence } from "./query/tokens.js";
import { Vocabulary } from "./query/vocabulary.js";
import { applyFilters } from "./rank/apply-filters.js";
import { best, Corpus, type SearchSource } from "./rank/corpus.js";
import { notesOn } from "./rank/notes.js";
import { rank } from "./rank/rank.js";
import type { Router } from "./route/router.js";
import type { Ranker, SearchHit, SearchResult } from "./types.js";
import { W } from "./weights.js";

export interface SearchOptions {
  /** From 1 to 50. The default is 10. */
  readonly limit?: number;
  readonly ranker?: Ranker;
  /** The router that chose the indexes. It lends the statistics of the whole catalogue. */
  readonly router?: Router;
}

const MAX_LIMIT = 50;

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
  { limit = 10, ranker, router }: SearchOptions = {},
): Promise<SearchResult> {
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_LIMIT) {
    throw new LookupError("invalid_argument", `The limit must be a whole number from 1 to ${MAX_LIMIT}, not ${limit}.`);
  }
  const query = parseQuery(text);
  const corpus = new Corpus(sources);
  const indexes = sources.map(({ index }) => index);
  const vocabulary =
    router?.vocabulary() ??
    new Vocabulary(
      indexes.map(({ lexicon }) => lexicon),
      corpus.size,
    );
  const isProse = isSentence(query.pieces);
  const { allowed, notes } = await applyFilters(corpus, query.filters, isProse);
  const words = query.pieces.map((piece) => piece.text).join(" ");
  const meaning = words === "" ? undefined : await ranker?.compare(indexes, words);
  const similarities = meaning?.kind === "ready" ? meaning.scores : undefined;
  const surenessOf = router && ((word: string) => router.sureness(word));
  const { scores, matches } = rank(query, { corpus, vocabulary, allowed, surenessOf, similarities });

  const cut = query.filters.length > 0 ? 0 : W.cut;
  let count = 0;
  for (const score of scores) if (score > cut) count++;
  const shown = best(scores, limit).filter((operation, at) => at < count || (isProse && at < 10));
  return {
    hits: shown.map((operation) => hitOf(corpus, operation, scores[operation] as number)),
    more: Math.max(count - shown.length, 0),
    notes: [...notes, ...notesOn(matches, shown), ...(meaning?.kind === "unavailable" ? [meaning.note] : [])],
  };
}
