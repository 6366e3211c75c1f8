import { closest } from "../closest.js";
import { listChoices, quote } from "../messages.js";
import { matchTemplate, parseTemplate, splitPathKey } from "../path-template.js";
import { oneLine, shorten } from "../plain-text.js";
import type { Api, OperationOutline } from "../types.js";
import { type Address, withoutOrigin } from "./parse-address.js";
import { similarPaths } from "./similar-paths.js";

const MAX_SUGGESTIONS = 5;
/** An API this small is listed whole when nothing is close. */
const MAX_LISTED = 10;
/** Less than a typo, so the method only orders paths that are equally close. */
const OTHER_METHOD = 0.25;
const MAX_REF_LENGTH = 300;

function similarNames(name: string, outline: readonly OperationOutline[]): string[] {
  const names = new Map<string, string>();
  for (const { key, operationId, isWebhook, path } of outline) {
    if (isWebhook && path !== operationId) names.set(key, path);
    if (operationId !== undefined) names.set(`${key} (${operationId})`, operationId);
  }
  return closest(name, names.keys(), MAX_SUGGESTIONS, (label) => names.get(label) ?? label);
}

function suggest({ method, target }: Address, outline: readonly OperationOutline[]): string[] {
  const named = /^(\/|https?:)/i.test(target) ? [] : similarNames(target, outline);
  if (named.length > 0) return named;
  const penaltyOf = (entry: OperationOutline) => (method === undefined || entry.method === method ? 0 : OTHER_METHOD);
  return similarPaths(withoutOrigin(target), outline, penaltyOf)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ key }) => key);
}

/** Why there are no operations at a path that the spec does list. */
export function describeUnresolved({ target }: Address, unresolvedPaths: Api["unresolvedPaths"]): string | undefined {
  const wanted = splitPathKey(withoutOrigin(target)).path;
  const broken = unresolvedPaths.find(({ path }) => path === target || matchTemplate(parseTemplate(path), wanted));
  if (!broken) return undefined;
  const { ref, reason } = broken.unresolved;
  return `The operations of ${quote(broken.path)} are unknown: unresolved reference ${shorten(oneLine(ref), MAX_REF_LENGTH)} (${reason}).`;
}

export function describeMiss(address: Address, outline: readonly OperationOutline[]): string {
  const { method, target } = address;
  const miss = `No endpoint matches ${quote(method ? `${method} ${target}` : target)}.`;
  const near = suggest(address, outline);
  if (near.length > 0) return `${miss} Closest: ${listChoices(near)}.`;
  if (outline.length === 0) return `${miss} This spec has no endpoints.`;
  if (outline.length > MAX_LISTED) return `${miss} Search for it by what it does.`;
  return `${miss} Endpoints: ${listChoices(outline.map(({ key }) => key))}.`;
}
