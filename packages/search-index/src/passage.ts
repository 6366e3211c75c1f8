import { plainText, sentencesOf, shorten } from "@speclens/openapi-api-model";
import { wordsOf } from "./language/split-words.js";

export interface PassageTexts {
  readonly summary: string;
  readonly path: string;
  readonly description: string;
  /** The description of the schema that the operation returns or takes. */
  readonly subject: string;
}

/** Path words that say where an API lives, not what an endpoint does. */
const MOUNT = /^(?:apis?|rest|json|v?\d.*)$/;

const opening = (text: string, length: number) => shorten(sentencesOf(plainText(text)).slice(0, 2).join(" "), length);

/** An operation in a few plain sentences, for a ranker. */
export function passageOf({ summary, path, description, subject }: PassageTexts): string {
  const pathWords = wordsOf(path.replace(/\{[^{}]*\}/g, "")).filter((word) => !MOUNT.test(word));
  const parts = [summary, pathWords.slice(-4).join(" "), opening(description, 240), opening(subject, 200)];
  return [...new Set(parts.map((part) => part.replace(/\.$/, "")))].filter(Boolean).join(". ");
}
