import { matchTemplate, parseTemplate, splitPathKey } from "@speclens/openapi-api-model";
import { nameHash } from "../language/name-hash.js";
import type { Piece } from "../query/parse-query.js";
import type { Corpus } from "./corpus.js";

/** For each operation that the query names outright, the factor by which it gains. */
type Named = Map<number, number>;

const BY_OPERATION_ID = 6;
const BY_END_OF_CALL = 3;
const BY_SUMMARY = 1.3;
/** "list pets" for `listPets`. */
const BY_WORDS_OF_ID = 1;
/** A pasted URL may start with this many segments of the server's base path. */
const MAX_BASE_SEGMENTS = 4;

/** An SDK call puts more names in front of the operationId: `client.issues.create`. */
function endsOfCall(text: string): number[] {
  const names = text.split(/[.:]+/).slice(-6);
  const endings = names.map((_, at) => names.slice(at).join("."));
  return endings.filter((ending) => /[a-z][A-Z_.]/.test(ending)).map(nameHash);
}

function namedByTitle(corpus: Corpus, pieces: readonly Piece[]): Named {
  const text = pieces.map((piece) => piece.text).join(" ");
  const whole = nameHash(text);
  const endings = pieces.length === 1 ? endsOfCall(text) : [];
  const named: Named = new Map();
  for (const { index, start } of whole === 0 ? [] : corpus.members) {
    const { nameHashes } = index.columns;
    for (let position = 0; position < index.size; position++) {
      const id = nameHashes[position * 2] as number;
      if (id === whole && pieces.length === 1) named.set(start + position, BY_OPERATION_ID);
      else if (endings.length > 0 && endings.includes(id)) named.set(start + position, BY_END_OF_CALL);
      else if (nameHashes[position * 2 + 1] === whole) named.set(start + position, BY_SUMMARY);
      else if (id === whole) named.set(start + position, BY_WORDS_OF_ID);
    }
  }
  return named;
}

/** How many literal characters of a path key one of `paths` matches, or 0 when none fits it. */
function fitOf(key: string, paths: readonly string[]): number {
  const template = parseTemplate(splitPathKey(key).path.replace(/\/$/, ""));
  if (!paths.some((path) => matchTemplate(template, path))) return 0;
  return template.reduce((sum, part) => sum + (typeof part === "string" ? part.replaceAll("/", "").length : 0), 0);
}

function namedByAddress(corpus: Corpus, pieces: readonly Piece[]): Named {
  const named: Named = new Map();
  const at = pieces.findIndex(({ kind }) => kind === "address");
  const written = pieces[at]?.text.replace(/^[^/]*(?:\/\/[^/]*)?|[`')>.,]$/g, "");
  if (written === undefined) return named;
  const method = pieces[at - 1]?.text.toUpperCase();
  const segments = splitPathKey(written).path.split("/").filter(Boolean);
  const paths = segments.slice(0, MAX_BASE_SEGMENTS + 1).map((_, cut) => `/${segments.slice(cut).join("/")}`);
  for (const { index, start } of corpus.members) {
    for (let position = 0; position < index.size; position++) {
      const key = index.text(position, "path");
      const fit = fitOf(key, paths) * (key === written ? 2 : 1);
      if (fit > 0) named.set(start + position, 2 + fit * (index.text(position, "method") === method ? 2 : 1));
    }
  }
  return named;
}

/** Lifts the operations that the query names by operationId, summary, path or URL over the best score, which is 1. */
export function liftNamed(corpus: Corpus, pieces: readonly Piece[], priors: Float32Array, scores: Float32Array): void {
  for (const named of [namedByTitle(corpus, pieces), namedByAddress(corpus, pieces)]) {
    for (const [operation, factor] of named) {
      const score = scores[operation] as number;
      scores[operation] = Math.max(score, Math.sqrt(priors[operation] as number) * (1 + score / 10)) * factor;
    }
  }
}
