import { stringifyJson } from "@speclens/openapi-api-model";

/** What JSON leaves unescaped although a terminal acts on it. */
const INVISIBLE = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

export function escapeInvisible(json: string): string {
  return json.replace(INVISIBLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A value as JSON on one line. */
export function literal(value: unknown): string {
  return escapeInvisible(stringifyJson(value));
}

/** A name as it is, or quoted when it could be mistaken for notation. */
export function nameText(name: string): string {
  return /^[\p{L}\p{N}_$@][\p{L}\p{M}\p{N}_$@.\-/#*[\]]*$/u.test(name) ? name : literal(name);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** An example, cut to `maxLength` with its full size stated. */
export function exampleText(value: unknown, maxLength: number): string {
  const json = literal(value);
  if (json.length <= maxLength) return json;
  return `${json.slice(0, maxLength).replace(/[\ud800-\udbff]$/, "")}… (${json.length} characters; whole with raw: true)`;
}
