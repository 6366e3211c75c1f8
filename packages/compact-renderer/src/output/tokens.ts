/** Roughly the pieces that a BPE tokenizer cuts text into: short words, digit triples, runs of punctuation. */
const PIECE = /[_./-]?[A-Z]?[a-z]{1,10}|[A-Z]{1,4}|\d{1,3}|[!-/:-@[-`{-~]{1,3}\n?|\n| {2,}|[^\s!-~]/g;

/** A quick guess, usually within a tenth of the real count. For budgets that are "about", never for the cap. */
export function estimateTokens(text: string): number {
  return text.match(PIECE)?.length ?? 0;
}

/** Some clients also cut an answer by its length: Gemini CLI at 40,000 characters. */
const MAX_CHARACTERS_PER_TOKEN = 5;

/** Words that fill our answers and are one token each, and any other run of small letters. */
const WORD_OR_RUN =
  /( (?:string|null|boolean|integer|number|object|any|the|of|to|and|is|for|in|an?|or|this|that|be))(?=[\n -&(-@[])| ?[a-il-pr-wy]{2,}|'/g;

/**
 * A count that o200k cannot exceed, found without loading it, which takes longer than all the rest of a start.
 * No token is shorter than a byte. And any two small letters but j, k, q, x and z form a token, so that in a
 * run of them no two neighbours stay single. An apostrophe may split a run.
 */
export function tokenBound(text: string): number {
  let bound = Buffer.byteLength(text);
  for (const [run, word] of text.matchAll(WORD_OR_RUN)) {
    const most = run === "'" ? 2 : word ? 1 : Math.floor((2 * run.length + 1) / 3);
    bound += most - run.length;
  }
  return bound;
}

/** What a text costs against the cap: its o200k tokens, or an upper bound of them when that is within `cap`. */
export async function costAgainst(cap: number, text: string): Promise<number> {
  const byLength = Math.ceil(text.length / MAX_CHARACTERS_PER_TOKEN);
  if (byLength > cap) return byLength;
  const bound = tokenBound(text);
  if (bound <= cap) return Math.max(bound, byLength);
  const { countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
  return Math.max(countTokens(text, { disallowedSpecial: new Set() }), byLength);
}

export async function fitsCap(cap: number, text: string): Promise<boolean> {
  return (await costAgainst(cap, text)) <= cap;
}
