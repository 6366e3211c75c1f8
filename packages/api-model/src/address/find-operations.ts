import { closest } from "../closest.js";
import { createPrefixStripper } from "../endpoint-pattern.js";
import { LookupError } from "../errors.js";
import { listChoices, quote } from "../messages.js";
import { splitPathKey } from "../path-template.js";
import type { Operation, OperationOutline } from "../types.js";
import { bestMatches, matchPath, type PathMatch, type PathSource } from "./match-path.js";
import { type Address, parseAddress, withoutOrigin } from "./parse-address.js";

export interface AddressBook extends PathSource {
  readonly paths: readonly string[];
  outline(): readonly OperationOutline[];
}

const COMMON_METHODS = /^(GET|PUT|POST|DELETE|OPTIONS|HEAD|PATCH|TRACE|QUERY)$/;

const keysOf = (operations: readonly OperationOutline[]) => operations.map(({ key }) => key);
const exactly = (operations: Operation[]): PathMatch[] => operations.map((operation) => ({ operation, rank: [] }));

function byName(target: string, book: AddressBook, fold: (name: string) => string): PathMatch[] {
  const wanted = fold(target);
  const named = book.outline().filter(({ operationId, isWebhook, path }) => {
    return (operationId !== undefined && fold(operationId) === wanted) || (isWebhook && fold(path) === wanted);
  });
  return exactly(
    named.flatMap(({ key, path }) => book.operationsAt(path).filter((operation) => operation.key === key)),
  );
}

/** Ever looser readings of an address, each made only when those before it found nothing. */
function* readingsOf(target: string, book: AddressBook): Generator<PathMatch[]> {
  yield exactly(book.operationsAt(target));
  if (!/^(\/|https?:)/i.test(target)) {
    yield byName(target, book, (name) => name);
    yield byName(target, book, (name) => name.toLowerCase());
    yield byName(target, book, (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));
  }
  const hasHost = /^([\w-]+(\.[\w-]+)+(:\d+)?|[\w-]+:\d+)\//.test(target);
  for (const spelling of hasHost ? [`//${target}`, target] : [target]) {
    yield matchPath(spelling, book, { ignoreCase: false });
    yield matchPath(spelling, book, { ignoreCase: true });
  }
  const spellingsOf = createPrefixStripper(book.outline());
  yield matchPath(target, book, { ignoreCase: true, spellingsOf: (path) => spellingsOf(path).slice(1) });
  if (target.startsWith("/")) yield byName(target.slice(1), book, (name) => name);
}

/** Paths that differ only in their variables' names are one URL, so all of them answer. Other ties need a choice. */
function requireOneUrl(operations: Operation[], target: string): Operation[] {
  const shapes = new Set(operations.map(({ path }) => path.replace(/\{[^{}]*\}/g, "{}")));
  if (shapes.size === 1) return operations;
  throw new LookupError(
    "ambiguous",
    `${quote(target)} fits several endpoints: ${listChoices(keysOf(operations))}. Give one of these.`,
  );
}

function describeMiss({ method, target }: Address, outline: readonly OperationOutline[]): string {
  const isPath = target.includes("/");
  const wanted = isPath && /^(\/|https?:)/i.test(target) ? splitPathKey(withoutOrigin(target)).path : target;
  const shape = (path: string) => path.replace(/\{[^{}]*\}|(?<=\/)(\d+|:\w+)(?=\/|$)/g, "*");
  const byKey = new Map(outline.map((entry) => [entry.key, entry]));
  const near = (spellingOf: (entry: OperationOutline) => string) =>
    closest(shape(wanted), byKey.keys(), 20, (key) => {
      const entry = byKey.get(key);
      return entry ? spellingOf(entry) : key;
    });
  const named = wanted.startsWith("/") ? [] : near(({ operationId, path }) => operationId ?? path);
  const found = named.length > 0 ? named : near(({ path }) => shape(path));
  const withMethod = found.filter((key) => key.startsWith(`${method} `)).slice(0, 3);
  const keys = [...new Set([...withMethod, ...found])].slice(0, 5);
  const label = (key: string) =>
    named.length > 0 && byKey.get(key)?.operationId ? `${key} (${byKey.get(key)?.operationId})` : key;
  const hint =
    keys.length > 0
      ? `Closest: ${listChoices(keys.map(label))}.`
      : outline.length > 0 && outline.length <= 10
        ? `Endpoints: ${listChoices(keysOf(outline))}.`
        : "Search for it by what it does.";
  return `No endpoint matches ${quote(method ? `${method} ${target}` : target)}. ${hint}`;
}

export function findOperations(written: string, givenMethod: string | undefined, book: AddressBook): Operation[] {
  const isMethod = (word: string) => COMMON_METHODS.test(word) || book.outline().some(({ method }) => method === word);
  const address = parseAddress(written, givenMethod, isMethod);
  const { method, target } = address;
  let otherMethods: Operation[] = [];
  for (const matches of readingsOf(target, book)) {
    // Like a router, fall back to a vaguer path when the most specific one lacks the method.
    const fitting = matches.filter(({ operation }) => method === undefined || operation.method === method);
    if (fitting.length > 0) return requireOneUrl(bestMatches(fitting), target);
    if (otherMethods.length === 0) otherMethods = bestMatches(matches);
    else if (matches.length > 0) break;
  }
  const [first] = otherMethods;
  if (!first) throw new LookupError("not_found", describeMiss(address, book.outline()));
  const methods = [...new Set(otherMethods.map((operation) => operation.method))];
  throw new LookupError(
    "not_found",
    `${quote(first.path)} has no ${quote(method ?? "")} operation. Its methods: ${listChoices(methods)}.`,
  );
}
