import { stemmer } from "stemmer";

/** A guess that only has to be the same for both numbers of a word. */
export function singularOf(word: string): string {
  if (word.length < 3 || !word.endsWith("s") || /(?:ss|us|is|alias)$/.test(word)) return word;
  if (/(?:ss|x|ch|sh|tus|alias)es$/.test(word) && !word.endsWith("caches")) return word.slice(0, -2);
  return /..[^aeiou]ies$/.test(word) && !/(?:movies|cookies|series)$/.test(word)
    ? `${word.slice(0, -3)}y`
    : word.slice(0, -1);
}

export const isPlural = (word: string) => singularOf(word) !== word;

/** Porter's stem, which also joins `create` and `creation`. */
export const stemOf = (word: string) => stemmer(singularOf(word));

/** Guesses at relatives that the stemmer keeps apart: `actor` for `acts`, `deploy` for `redeploy`. */
export function derivationsOf(word: string): string[] {
  const base = /^(?:re|un)([a-z]{4,})$/.exec(word)?.[1] ?? /^([a-z]{4,})(?:ors?|ers?|able)$/.exec(word)?.[1];
  const root = /^([a-z]{3,}?)(?:e?s|ed|ing|e)?$/.exec(word)?.[1];
  return [...(base ? [base] : []), ...(root ? [`${root}or`, `${root}er`] : [])];
}

/** A table whose words are found in any of their forms. It is filled on first use, which keeps start-up short. */
export function tableByStem<T>(entries: () => Iterable<readonly [word: string, value: T]>): (word: string) => T[] {
  let table: Map<string, T[]> | undefined;
  return (word) => {
    if (!table) {
      table = new Map();
      for (const [key, value] of entries()) {
        const stem = stemOf(key);
        table.set(stem, [...(table.get(stem) ?? []), value]);
      }
    }
    return table.get(stemOf(word)) ?? [];
  };
}

export const listOf = (words: string) => words.trim().split(/\s+/);
