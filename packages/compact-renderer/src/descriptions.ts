import { oneLine, plainText, sentencesOf, shorten } from "@speclens/openapi-api-model";

export interface Description {
  readonly text: string;
  readonly isCut: boolean;
}

/** Words that mark a sentence which a correct call may depend on. */
const RULE =
  /\b(requir(?:ed|es)|must|only|cannot|can't|can not|may not|unless|defaults?|at (?:least|most)|mutually exclusive|not (?:allowed|supported)|(?:is|are|be) ignored|deprecated|exactly one|max(?:imum)?|minimum|up to \d)\b|必须|必填|必須/i;
const LIST_ITEM = /^(?:[-*]|\d+\.) /;

/** A text this short is shown whole, however many sentences it has. */
const ONE_LINE = 100;
/** An opening such as "Optional." or "Output only." does not yet say what the thing is. */
const MIN_OPENING = 20;
const MAX_SENTENCE = 300;
const MAX_SHORT = 1500;
const MAX_READ = 20_000;

function keptSentences(sentences: readonly string[]): string[] {
  const kept: string[] = [];
  let length = 0;
  let inRuleList = false;
  for (const sentence of sentences) {
    // "Must be one of:" means nothing without the list below it.
    const continuesRule: boolean = inRuleList && LIST_ITEM.test(sentence);
    const isRule = RULE.test(sentence);
    inRuleList = continuesRule || (isRule && sentence.endsWith(":"));
    if (length > MAX_SHORT || !(length < MIN_OPENING || isRule || continuesRule)) continue;
    // A rule may stand at the very end of a long sentence.
    kept.push(shorten(sentence, isRule ? MAX_SHORT : MAX_SENTENCE));
    length += sentence.length;
  }
  return kept;
}

/** The first sentence and every sentence that states a rule, on one line. A sentence that repeats `title` is skipped. */
export function shortDescription(written: string, title?: string): Description {
  const plain = plainText(written.slice(0, MAX_READ));
  if (plain.length <= ONE_LINE && title === undefined) return { text: oneLine(plain), isCut: false };
  const sentences = sentencesOf(plain).filter((sentence) => title === undefined || !saysTheSame(sentence, title));
  const text = (plain.length <= ONE_LINE ? sentences : keptSentences(sentences)).join(" ");
  return { text, isCut: written.length > MAX_READ || text !== sentences.join(" ") };
}

/** The paragraphs and list items of a description, links included. */
export function wholeDescription(written: string): string[] {
  return plainText(written, { keepLinks: true })
    .split(/\n\n|\n(?=[-*|] |\d+\. )/)
    .map(oneLine)
    .filter(Boolean);
}

/** Whether two texts say the same, give or take letter case and a full stop. */
export function saysTheSame(a: string, b: string): boolean {
  const bare = (text: string) => text.toLowerCase().replace(/[.\s]+$/, "");
  return bare(a) === bare(b);
}
