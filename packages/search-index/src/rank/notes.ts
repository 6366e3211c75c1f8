import { quote } from "@speclens/openapi-api-model";
import { isUnspaced } from "../language/split-words.js";
import { type Match, placeIn } from "./match.js";

const MAX_LISTED = 5;

/** What the reader should know about how the words fared. */
export function notesOn(matches: readonly Match[], hits: readonly number[]): string[] {
  const subjects = matches.filter(({ word }) => word.role === "subject");
  const repairs = matches.flatMap(({ word: { written, text } }) =>
    written === text ? [] : [`${quote(written)} as ${quote(text)}`],
  );
  // The pairs of characters that stand for Chinese or Japanese words would mean nothing to the reader.
  const spaced = subjects.filter(({ word }) => !isUnspaced(word.written));
  const absent = spaced.flatMap(({ word }) => (word.senses.length === 0 ? [quote(word.written)] : []));
  const present = spaced.filter(({ word }) => word.senses.length > 0);
  const hasAll = (operation: number) => present.every((match) => placeIn(match, operation) >= 0);
  const listed = (items: string[]) => [...new Set(items)].slice(0, MAX_LISTED).join(", ");
  return [
    repairs.length > 0 && `read ${listed(repairs)}`,
    absent.length > 0 && `no endpoint mentions ${listed(absent)}`,
    hits.length > 0 && !hits.some(hasAll) && "no hit has every word",
  ].filter((note) => note !== false);
}
