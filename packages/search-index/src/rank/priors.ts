import { matchTemplate, parseTemplate, splitPathKey } from "@speclens/openapi-api-model";
import { nameHash } from "../language/name-hash.js";
import type { Piece } from "../query/parse-query.js";
import { Trait } from "../store/fields.js";
import { W } from "../weights.js";
import type { Corpus } from "./corpus.js";

/** How likely each operation is to be wanted, before any word is compared. */
export function priorsOf(corpus: Corpus, favour: (api: string) => number, wantsWebhook: boolean): Float32Array {
  const priors = new Float32Array(corpus.size);
  for (const { api, index, start } of corpus.members) {
    const { traits, depths } = index.columns;
    const base = favour(api);
    for (let position = 0; position < index.size; position++) {
      const trait = traits[position] as number;
      priors[start + position] =
        (base / (1 + W.depth * (depths[position] as number))) *
        (trait & Trait.deprecated ? W.deprecated : 1) *
        (trait & Trait.mirror ? W.mirror : 1) *
        (trait & Trait.webhook && !wantsWebhook ? W.webhook : 1);
    }
  }
  return priors;
}

/** For each operation that the query names outright, how much that counts. */
export type Named = Map<number, number>;

/** By operationId or by summary. An SDK call may put more names in front: `client.issues.create`. */
export function namedByTitle(corpus: Corpus, pieces: readonly Piece[]): Named {
  const text = pieces.map((piece) => piece.text).join(" ");
  const whole = nameHash(text);
  const steps = pieces.length === 1 ? text.split(/[.:]+/).slice(-6) : [];
  const endings = steps.map((_, at) => steps.slice(at).join(".")).filter((ending) => /[a-z][A-Z_.]/.test(ending));
  const identifiers = new Set(endings.map(nameHash));
  const named: Named = new Map();
  for (const { index, start } of whole === 0 ? [] : corpus.members) {
    const { nameHashes } = index.columns;
    for (let position = 0; position < index.size; position++) {
      const id = nameHashes[position * 2] as number;
      const isId = id === whole || (identifiers.size > 0 && identifiers.has(id));
      if (isId && pieces.length === 1) named.set(start + position, id === whole ? W.exactId * 2 : W.exactId);
      else if (isId || nameHashes[position * 2 + 1] === whole) named.set(start + position, W.exactTitle);
    }
  }
  return named;
}

const MAX_BASE_SEGMENTS = 4;

/** By a pasted path or URL, which may start with the server's base path. More literal text makes a closer fit. */
export function namedByAddress(corpus: Corpus, pieces: readonly Piece[]): Named {
  const named: Named = new Map();
  const at = pieces.findIndex(({ kind }) => kind === "address");
  const written = pieces[at]?.text.replace(/^[^/]*(?:\/\/[^/]*)?|[`')>.,]+$/g, "");
  if (written === undefined) return named;
  const method = pieces[at - 1]?.text.toUpperCase();
  const segments = splitPathKey(written).path.split("/").filter(Boolean);
  const paths = segments.slice(0, MAX_BASE_SEGMENTS).map((_, cut) => `/${segments.slice(cut).join("/")}`);
  for (const { index, start } of corpus.members) {
    for (let position = 0; position < index.size; position++) {
      const key = index.text(position, "path");
      const template = parseTemplate(splitPathKey(key).path.replace(/\/$/, ""));
      if (!paths.some((path) => matchTemplate(template, path))) continue;
      const literal = template
        .filter((part) => typeof part === "string")
        .join("")
        .replaceAll("/", "");
      const closeness = (key === written ? 2 : 1) * (index.text(position, "method") === method ? 2 : 1);
      if (literal !== "") named.set(start + position, 1 + closeness * literal.length);
    }
  }
  return named;
}
