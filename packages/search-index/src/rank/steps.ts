import { READS } from "../language/actions.js";
import { wordsOf } from "../language/split-words.js";
import { type Intent, intentOf } from "../query/intent.js";
import type { Token } from "../query/tokens.js";
import { NAME_FIELDS } from "../store/fields.js";
import { W } from "../weights.js";
import { best, type Corpus } from "./corpus.js";
import { type Match, placeIn, presence } from "./match.js";

// A sentence may need several endpoints, and its best ten overall tend to be variations of one of them.

/** A part of the query that is ranked on its own. */
export interface Step {
  readonly matches: readonly Match[];
  readonly intent: Intent;
  /** The score that its best hit gets, as a share of the best score of all. */
  readonly standing: number;
  readonly needsNoId?: boolean;
}

const MAX_CLAUSES = 6;

const asContext = (match: Match): Match => ({ ...match, worth: match.worth * W.context });
const isSubject = ({ word, operations }: Match) => word.role === "subject" && operations.length > 0;

/** One step for each clause. The rest of the sentence stays as context, for the "it" of "and then delete it". */
export function clauseSteps(tokens: readonly Token[], matches: readonly Match[]): Step[] {
  const steps: Step[] = [];
  for (const clause of new Set(matches.map(({ word }) => word.clause))) {
    const own = matches.filter(({ word }) => word.clause === clause);
    const intent = intentOf(
      tokens.filter((token) => token.clause === clause),
      own.map(({ word }) => word),
    );
    if (!own.some(isSubject) && intent.actions === 0) continue;
    const context = matches.filter((match) => isSubject(match) && !own.includes(match)).map(asContext);
    const actions = intent.actions || (steps.at(-1)?.intent.actions ?? 0);
    steps.push({ matches: [...own, ...context], intent: { ...intent, actions }, standing: W.clause });
  }
  return steps.length > 1 ? steps.slice(0, MAX_CLAUSES) : [];
}

/** The words that the best hit leaves unanswered. */
export function remainderStep(matches: readonly Match[], top: number): Step[] {
  const subjects = matches.filter(isSubject);
  const isAnswered = (match: Match) => presence(match, placeIn(match, top), NAME_FIELDS) > 0;
  if (subjects.every(isAnswered)) return [];
  const weighted = subjects.map((match) => (isAnswered(match) ? asContext(match) : match));
  return [{ matches: weighted, intent: { actions: 0, wantsList: undefined }, standing: W.residual }];
}

/** A thing that the sentence calls by its name has to be looked up, since endpoints take ids. */
export function lookupStep(matches: readonly Match[], search: Match): Step[] {
  if (search.operations.length === 0) return [];
  const context = matches.filter(isSubject).map(asContext);
  return [{ matches: [search, ...context], intent: { actions: READS, wantsList: true }, standing: W.lookup }];
}

/** Raises a step's best hits among the scores of the whole query, whose best is 1. */
export function promote(scores: Float32Array, stepScores: Float32Array, standing: number): void {
  const top = best(stepScores, 4);
  const highest = stepScores[top[0] ?? 0] as number;
  top.forEach((operation, rank) => {
    const earned = (standing * W.decay ** rank * (stepScores[operation] as number)) / highest;
    scores[operation] = Math.max(scores[operation] as number, earned);
  });
}

/** The collection that the last variable of a path picks from: `orders` for `/orders/{id}/items`. */
export function collectionOf(corpus: Corpus, operation: number): string | undefined {
  const { index, position } = corpus.locate(operation);
  const [, segment = "", variable = ""] = /([^/]*)\/\{([^{}]*)\}[^{]*$/.exec(index.text(position, "path")) ?? [];
  const named = /^(.+?)[_-]?(?:id|key|number|name)$/i.exec(variable)?.[1];
  return wordsOf(named ?? segment).at(-1);
}
