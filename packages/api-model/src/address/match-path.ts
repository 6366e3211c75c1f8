import { decodeLeniently } from "@speclens/openapi-ref-resolver";
import { matchTemplate, parseTemplate, splitPathKey } from "../path-template.js";
import type { Operation, Server } from "../types.js";
import { withoutOrigin } from "./parse-address.js";

export interface PathMatch {
  readonly operation: Operation;
  /** Compared from the left; higher is more specific. */
  readonly rank: readonly number[];
}

export interface PathSource {
  readonly paths: Iterable<string>;
  readonly rootServers: readonly Server[];
  operationsAt(path: string): Operation[];
}

export interface MatchOptions {
  readonly ignoreCase: boolean;
  /** Other spellings under which a path key may be asked for. */
  readonly spellingsOf?: (path: string) => string[];
}

/** No real base path is deeper. */
const MAX_BASE_SEGMENTS = 8;

const trimSlash = (path: string) => (path.endsWith("/") ? path.slice(0, -1) : path);

/** Decodes each segment, but keeps an encoded slash from becoming a separator. */
function decodePath(path: string): string {
  if (!path.includes("%")) return path;
  return path.replace(/[^/]+/g, (segment) => decodeLeniently(segment).replaceAll("/", "%2F"));
}

/** Whether `prefix` is a server's base path, or the end of one. Variables take any value. */
function isBasePath(prefix: string, servers: readonly Server[], fold: (text: string) => string): boolean {
  return servers.some(({ url, variables }) => {
    const filled = variables.reduce(
      (text, variable) => text.replaceAll(`{${variable.name}}`, () => variable.default ?? ""),
      url,
    );
    const template = url.replace(/^\{[^{}]*\}(?=\/|$)/, "");
    return [filled, template].some((spelling) => {
      const base = fold(trimSlash(withoutOrigin(spelling)));
      return base.endsWith(prefix) || matchTemplate(parseTemplate(base), prefix) !== undefined;
    });
  });
}

/** How well the `?query` or `#suffix` of a key agrees with the address: its `name` or `name=value` parts found there. */
function rankMarkers(key: string, given: URLSearchParams): number {
  const { query, suffix } = splitPathKey(key);
  let rank = 0;
  for (const [name, value] of new URLSearchParams(`${query}&${suffix}`)) {
    const agrees = given.has(name) && (value === "" || value.startsWith("{") || given.getAll(name).includes(value));
    rank += agrees ? 1 : -1;
  }
  return rank;
}

function rankTemplate(template: string, baseSegments: number, spanCount: number, isUrl: boolean): number[] {
  const segments = template.split("/").map(parseSegment);
  const mixedLength = segments.reduce((sum, { isLiteral, length }) => sum + (isLiteral ? 0 : length), 0);
  const leftmost = segments.reduce(
    (sum, { isLiteral }, index) => sum + (isLiteral ? 2 ** -(index + baseSegments) : 0),
    0,
  );
  return [
    baseSegments + segments.filter(({ isLiteral }) => isLiteral).length,
    mixedLength,
    -spanCount,
    // A URL includes the base path; a bare path more often does not.
    isUrl ? baseSegments : -baseSegments,
    leftmost,
  ];
}

function parseSegment(segment: string): { isLiteral: boolean; length: number } {
  const parts = parseTemplate(`/${segment}`);
  const literals = parts.filter((part) => typeof part === "string");
  return { isLiteral: literals.length === parts.length, length: literals.join("").length - 1 };
}

/** Every operation whose path fits a concrete path, a respelled template or a URL. */
export function matchPath(target: string, source: PathSource, { ignoreCase, spellingsOf }: MatchOptions): PathMatch[] {
  const fold = (text: string) => (ignoreCase ? text.toLowerCase() : text);
  const given = splitPathKey(withoutOrigin(target));
  const isUrl = /^(?:https?:)?\/\//i.test(target);
  const markers = new URLSearchParams(`${given.query}&${given.suffix}`);
  const segments = fold(decodePath(trimSlash(given.path)))
    .split("/")
    .slice(1);
  const join = (steps: string[]) => steps.map((step) => `/${step}`).join("");
  const splits = Array.from({ length: Math.min(segments.length, MAX_BASE_SEGMENTS) + 1 }, (_, count) => ({
    count,
    prefix: join(segments.slice(0, count)),
    rest: join(segments.slice(count)),
  }));

  const matches: PathMatch[] = [];
  const tryTemplate = (key: string, path: string) => {
    const template = fold(decodePath(trimSlash(path)));
    const variableAt = template.search(/\{|\/:/);
    const lead = variableAt < 0 ? template : template.slice(0, variableAt);
    for (const { count, prefix, rest } of splits) {
      if (!rest.startsWith(lead)) continue;
      const parts = parseTemplate(template);
      // Only a path that could fit is read, to learn its servers and which parameters span slashes.
      if (!matchTemplate(parts, rest, () => true)) continue;
      for (const operation of source.operationsAt(key)) {
        const spans = (name: string) =>
          operation.parameters.some((known) => known.spansSlashes && fold(known.name) === name);
        const values = operation.isWebhook ? undefined : matchTemplate(parts, rest, spans);
        if (!values || (count > 0 && !isBasePath(prefix, [...operation.servers, ...source.rootServers], fold)))
          continue;
        const sameEnding = Number(path.endsWith("/") === given.path.endsWith("/"));
        const specificity = rankTemplate(template, count, [...values.keys()].filter(spans).length, isUrl);
        const sameNames = Number(template === rest);
        matches.push({ operation, rank: [...specificity, rankMarkers(key, markers), sameEnding, sameNames] });
      }
    }
  };
  for (const key of source.paths) {
    const written = /[?#]/.test(key) ? splitPathKey(key).path : key;
    const path = written.startsWith("/") ? written : `/${written}`;
    for (const spelling of spellingsOf?.(path) ?? [path]) tryTemplate(key, spelling);
  }
  return matches;
}

/** The operations that share the highest rank. */
export function bestMatches(matches: readonly PathMatch[]): Operation[] {
  const compare = (a: PathMatch, b: PathMatch) =>
    a.rank.map((value, index) => (b.rank[index] ?? 0) - value).find(Boolean) ?? 0;
  const sorted = matches.toSorted(compare);
  const best = sorted.filter((match) => compare(match, sorted[0] ?? match) === 0);
  return [...new Map(best.map(({ operation }) => [operation.key, operation])).values()];
}
