import { oneLine, plainText, sentencesOf, shorten } from "../plain-text.js";
import type { OperationOutline } from "../types.js";

const MAX_LENGTH = 100;
/** Printable ASCII without markup or a second sentence: most summaries, which then need no cleaning. */
const ALREADY_PLAIN = /^[\w(][\w ,'()/-]*\.?$/;

function firstSentence(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  if (text.length <= MAX_LENGTH && ALREADY_PLAIN.test(text)) return text.trimEnd();
  const plain = plainText(text.slice(0, 800));
  const line =
    plain.length <= MAX_LENGTH / 2 ? oneLine(plain) : sentencesOf(plain).find((sentence) => /\p{L}/u.test(sentence));
  return line ? shorten(line, MAX_LENGTH) : undefined;
}

function asWords(identifier: string): string | undefined {
  const words = oneLine(
    identifier.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/[^\p{L}\p{N}]+/gu, " "),
  ).toLowerCase();
  return words === "" ? undefined : shorten(words.charAt(0).toUpperCase() + words.slice(1), MAX_LENGTH);
}

/** One line for lists, from the first of `texts` that says anything, or else from the operation's names. */
export function summarize(
  texts: readonly (string | undefined)[],
  { operationId, method, path }: Pick<OperationOutline, "operationId" | "method" | "path">,
): string {
  for (const text of texts) {
    const line = firstSentence(text);
    if (line) return line;
  }
  return asWords(operationId ?? "") ?? asWords(`${method} ${path.replace(/\{[^{}]*\}/g, "")}`) ?? method;
}
