import { plainText, sentencesOf, shorten } from "@speclens/openapi-api-model";
import { wordsOf } from "./language/split-words.js";
import type { TextName } from "./store/search-index.js";

const firstSentence = (text: string) => shorten(sentencesOf(plainText(text))[0] ?? "", 200);

/** An operation in a few plain sentences, for a ranker. */
export function passageOf(text: (name: TextName) => string): string {
  const path = wordsOf(text("path").replace(/\{[^{}]*\}/g, "")).join(" ");
  const sentences = [text("summary"), path, firstSentence(text("description")), firstSentence(text("subject"))];
  return [...new Set(sentences.map((sentence) => sentence.replace(/\.$/, "")))].filter(Boolean).join(". ");
}
