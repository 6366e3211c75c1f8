/** Roughly the pieces that a BPE tokenizer cuts text into: short words, digit triples, runs of punctuation. */
const PIECE = /[_./-]?[A-Z]?[a-z]{1,10}|[A-Z]{1,4}|\d{1,3}|[!-/:-@[-`{-~]{1,3}\n?|\n| {2,}|[^\s!-~]/g;

/** A quick guess, usually within a tenth of the real count. For budgets that are "about", never for the cap. */
export function estimateTokens(text: string): number {
  return text.match(PIECE)?.length ?? 0;
}

/** Some clients also cut an answer by its length: Gemini CLI at 40,000 characters. */
const MAX_CHARACTERS_PER_TOKEN = 5;

/**
 * What a text costs against the cap: its o200k tokens, or an upper bound of them when that is within `cap`.
 * No token is shorter than a byte, so ordinary answers never load the tokenizer.
 */
export async function costAgainst(cap: number, text: string): Promise<number> {
  const bytes = Buffer.byteLength(text);
  if (bytes <= cap) return bytes;
  const byLength = Math.ceil(text.length / MAX_CHARACTERS_PER_TOKEN);
  if (byLength > cap) return byLength;
  const { countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
  return Math.max(countTokens(text, { disallowedSpecial: new Set() }), byLength);
}

export async function fitsCap(cap: number, text: string): Promise<boolean> {
  return (await costAgainst(cap, text)) <= cap;
}
