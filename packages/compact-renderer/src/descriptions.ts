import { oneLine, plainText, sentencesOf, shorten } from "@speclens/openapi-api-model";

export interface Description {
  readonly text: string;
  readonly isCut: boolean;
}

/** Words that mark a sentence which a correct call may depend on. */
const RULE =
  /\b(requir(?:ed|es)|must|only|cannot|can't|can not|may not|unless|defaults to|by default|at (?:least|most)|mutually exclusive|not (?:allowed|supported)|(?:is|are|be) ignored|deprecated|exactly one|mandatory|not both|do not (?:send|set|use|specify|include|pass)|max(?:imum)?|minimum|up to \d)\b|必须|必填|必須/i;
/** Said of a single value, so is any mention of its default or of the values that it takes. */
const VALUES = /\bdefaults?\b|\b(?:valid|possible|allowed|accept(?:ed|able)|supported) (?:values|options)\b/;
const VALUE_RULE = new RegExp(`${RULE.source}|${VALUES.source}`, "i");
const LIST_ITEM = /^(?:[-*|]|\d+\.) /;

/** A text this short is shown whole, however many sentences it has. */
const ONE_LINE = 100;
/** An opening such as "Optional." or "Output only." does not yet say what the thing is. */
const MIN_OPENING = 20;
const MAX_SENTENCE = 300;
const MAX_SHORT = 1500;
const MAX_READ = 20_000;

const paragraphsOf = (plain: string) => plain.split(/\n\n|\n(?=[-*|] |\d+\. )/);

function keptSentences(paragraphs: readonly (readonly string[])[], rule: RegExp): string[] {
  const kept: string[] = [];
  let length = 0;
  let inRuleList = false;
  for (const sentences of paragraphs) {
    const isItem = LIST_ITEM.test(sentences[0] ?? "");
    const rules = sentences.map((sentence) => rule.test(sentence));
    // "Must be one of:" means nothing without its list, nor a rule in an item without the item's opening.
    const needsOpening = isItem && (inRuleList || rules.includes(true));
    for (const [index, sentence] of sentences.entries()) {
      if (length > MAX_SHORT || !(length < MIN_OPENING || rules[index] || (index === 0 && needsOpening))) continue;
      // A rule may stand at the very end of a long sentence.
      kept.push(shorten(sentence, rules[index] ? MAX_SHORT : MAX_SENTENCE));
      length += sentence.length;
    }
    if (!isItem) inRuleList = rules.at(-1) === true && sentences.at(-1)?.endsWith(":") === true;
  }
  return kept;
}

/**
 * The first sentence and every sentence that states a rule, on one line.
 * `title` is given for the description of an operation, and a sentence that repeats it is skipped.
 */
export function shortDescription(written: string, title?: string): Description {
  const plain = plainText(written.slice(0, MAX_READ));
  if (plain.length <= ONE_LINE && title === undefined) return { text: oneLine(plain), isCut: false };
  const paragraphs = paragraphsOf(plain).map((paragraph) =>
    sentencesOf(paragraph).filter((sentence) => title === undefined || !saysTheSame(sentence, title)),
  );
  const whole = paragraphs.flat().join(" ");
  const text =
    plain.length <= ONE_LINE ? whole : keptSentences(paragraphs, title === undefined ? VALUE_RULE : RULE).join(" ");
  return { text, isCut: written.length > MAX_READ || text !== whole };
}

/** The paragraphs and list items of a description, links included. */
export function wholeDescription(written: string): string[] {
  return paragraphsOf(plainText(written, { keepLinks: true }))
    .map(oneLine)
    .filter(Boolean);
}

/** Whether two texts say the same, give or take letter case and a full stop. */
export function saysTheSame(a: string, b: string): boolean {
  const bare = (text: string) => text.toLowerCase().replace(/[.\s]{1,8}$/, "");
  return bare(a) === bare(b);
}
