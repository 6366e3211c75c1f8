import { intentOf } from "../query/intent.js";
import type { Query } from "../query/parse-query.js";
import { isSentence, tokensOf } from "../query/tokens.js";
import type { Vocabulary } from "../query/vocabulary.js";
import { readWords, type Word } from "../query/words.js";
import { Field } from "../store/fields.js";
import { W } from "../weights.js";
import { best, type Corpus } from "./corpus.js";
import { fuse } from "./fuse.js";
import { type Match, Matcher } from "./match.js";
import { findNamedApis } from "./named-apis.js";
import { namedByAddress, namedByTitle, priorsOf } from "./priors.js";
import { rescore } from "./rescore.js";
import { scoreAll } from "./score.js";
import { clauseSteps, collectionOf, lookupStep, promote, remainderStep, type Step } from "./steps.js";

export interface Context {
  readonly corpus: Corpus;
  readonly vocabulary: Vocabulary;
  readonly allowed: Uint8Array;
  readonly surenessOf: ((word: string) => number) | undefined;
  /** For each index, a ranker's similarity of each operation to the query. */
  readonly similarities: readonly Float32Array[] | undefined;
}

const SEARCH: Word = {
  written: "search",
  text: "search",
  role: "value",
  weight: 1,
  fields: Field.summary | Field.operationId | Field.resource | Field.path,
  senses: [{ text: "search", likeness: 1 }],
  clause: 0,
};

function normalise(scores: Float32Array): void {
  const highest = scores[best(scores, 1)[0] ?? 0] || 1;
  for (let operation = 0; operation < scores.length; operation++) (scores[operation] as number) /= highest;
}

/** A score from 0 to 1 for every operation, and where the query's words were found. */
export function rank({ pieces, filters }: Query, context: Context): { scores: Float32Array; matches: Match[] } {
  const { corpus, vocabulary, allowed, similarities } = context;
  const tokens = tokensOf(pieces);
  const { words, favour } = findNamedApis(corpus, readWords(tokens, vocabulary), vocabulary, context.surenessOf);
  const priors = priorsOf(
    corpus,
    favour,
    words.some(({ text }) => /^(?:event|payload)s?$/.test(text)),
  );
  for (let operation = 0; operation < priors.length; operation++) if (!allowed[operation]) priors[operation] = 0;
  const matcher = new Matcher(corpus, vocabulary);
  const matches = words.map((word) => matcher.match(word));
  const scoresOf = (step: Omit<Step, "standing">) => {
    const scores = scoreAll(corpus, step.matches, step.intent, priors);
    rescore(corpus, step.matches, scores);
    return scores;
  };

  const intent = intentOf(tokens, words);
  const scores = scoresOf({ matches, intent });
  const filtersOnly =
    filters.length > 0 &&
    pieces.length <= filters.filter(({ field, sign }) => (!field || field === "summary") && sign !== "-").length;
  if (filtersOnly)
    for (let operation = 0; operation < scores.length; operation++)
      scores[operation] ||= (priors[operation] as number) / 100;
  normalise(scores);
  if (similarities) fuse(scores, similarities, { corpus, matches, intent, priors });
  for (const named of [namedByTitle(corpus, pieces), namedByAddress(corpus, pieces)]) {
    for (const [operation, factor] of named) {
      if (allowed[operation])
        scores[operation] = Math.max(scores[operation] as number, 0.7 * (priors[operation] as number)) * factor;
    }
  }
  normalise(scores);

  const [top] = best(scores, 1);
  if (top === undefined) return { scores, matches };
  const steps = clauseSteps(tokens, matches);
  if (isSentence(pieces)) {
    steps.push(...remainderStep(matches, top));
    const hasName = tokens.some(({ isName, parts }) => isName && parts.some((part) => vocabulary.frequency(part) < 1));
    if (hasName) steps.push(...lookupStep(matches, matcher.match(SEARCH)));
  }
  for (const step of steps) promote(scores, scoresOf(step), step.standing);
  if (isSentence(pieces)) {
    const seen = new Set<string>();
    const free = priors.slice();
    for (const { index, start } of corpus.members)
      for (let p = 0; p < index.size; p++)
        if (index.columns.fieldLengths[p * 12 + 5] || !((index.columns.actions[p] as number) & 3))
          (free[start + p] as number) *= W.needsId;
    for (const operation of best(scores, 3)) {
      const text = collectionOf(corpus, operation);
      if (text === undefined || seen.has(text)) continue;
      seen.add(text);
      const own = matcher.match({ ...SEARCH, text, senses: [{ text, likeness: 1 }] });
      const rest = matches
        .filter((m) => m.word.role !== "verb")
        .map((m) => ({ ...m, worth: m.worth * W.supplierContext }));
      const ms = [{ ...own, worth: 4 }, ...rest];
      const s = scoreAll(corpus, ms, { actions: 3, wantsList: true }, free);
      promote(scores, s, W.supplier * (scores[operation] as number));
    }
  }
  return { scores, matches };
}
