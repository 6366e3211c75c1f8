import type { Content, Link, Parameter, Response } from "@speclens/openapi-api-model";
import { type Block, entry, type ResponseBlock } from "../blocks.js";
import { shortDescription, wholeDescription } from "../descriptions.js";
import { literal } from "../literals.js";
import { type Detail, fixed, type Place, type Row, stepInto } from "../schema/draft.js";
import { valueRow } from "../schema/rows.js";
import { groupEqual, sameSchema } from "../schema/same-schema.js";
import { groupContents, mediaTypesOf, responseExampleRows } from "./contents.js";
import { unresolvedText } from "./request.js";
import { opensTop, placeFor, placeIn, type Scope, type Setting, wantsAll } from "./scope.js";

/** What generators write because the specification demands a description. */
const FILLER = /^(successful |default )?(response|operation)\.?$/i;

/** The 2xx responses, or else whatever stands in for them. */
export function successesOf(responses: readonly Response[]): Response[] {
  const starting = (start: string) => responses.filter(({ status }) => status.startsWith(start));
  return ["2", "default", "3", "1"].map(starting).find((found) => found.length > 0) ?? [];
}

export const responsePlace = (response: Response, successes: readonly Response[], scope: Setting): Place =>
  placeIn(scope, response.status, successes.includes(response) ? "success" : "error");

function statusOf({ status, description: written }: Response, detail: Detail): ResponseBlock["statuses"][number] {
  if (written === undefined || detail === "brief" || FILLER.test(written)) return { status };
  const { text, isCut } =
    detail === "full" ? { text: wholeDescription(written).join(" "), isCut: false } : shortDescription(written);
  return text === "" ? { status } : { status, description: isCut ? `${text} …` : text.replace(/\.$/, "") };
}

export const headerPlace = (header: Parameter, response: Place): Place =>
  stepInto(stepInto(response, "headers", false), header.name, false);

export function headerRow(header: Parameter, response: Place, scope: Scope): Row {
  const { name, required, schema, description, example, deprecated } = header;
  const facts = { ...(required && { required }), ...(deprecated && { deprecated }) };
  const head: Block = { kind: "header", name, required, facts };
  const options = { written: description, example, isWhole: scope.isAsked ?? false };
  return valueRow(head, schema, headerPlace(header, response), scope.sheet.detail, options);
}

function linkRow({ name, target, parameters }: Link): Row {
  const values = Object.entries(parameters).map(
    ([key, value]) => `${key} = ${typeof value === "string" ? value : literal(value)}`,
  );
  return fixed(entry(`link ${name}`, `${target}${values.length > 0 ? ` (${values.join(", ")})` : ""}`));
}

function contentRow(head: Block, contents: readonly Content[], place: Place, scope: Scope): Row {
  const { detail } = scope.sheet;
  const [first] = contents;
  const isMain = place.tier !== "error";
  const after = first && isMain ? responseExampleRows(first, detail) : [];
  if (!first?.schema) return { head, after };
  const isWhole = scope.isAsked ?? false;
  const typed = first.isStream ? { ...head, facts: { "one per item": true } } : head;
  const row = valueRow(typed, first.schema, placeFor(contents, place, wantsAll(scope)), detail, {
    isWhole,
    allBranches: isMain,
    isDescribedElsewhere: true,
  });
  if (isMain && opensTop(scope)) scope.sheet.openTop(row, { isWhole });
  return { ...row, after };
}

const sameHeader = (a: Parameter, b: Parameter) =>
  a.name === b.name && a.required === b.required && sameSchema(a.schema, b.schema);

function sameLists<T>(a: readonly T[], b: readonly T[], isEqual: (a: T, b: T) => boolean): boolean {
  return a.length === b.length && a.every((item, index) => isEqual(item, b[index] as T));
}

/** The headers that several responses have, grouped by those responses. */
function sharedHeaders(responses: readonly Response[]) {
  const uses = responses.flatMap((response) => response.headers.map((header) => ({ header, response })));
  const shared = groupEqual(uses, (a, b) => sameHeader(a.header, b.header)).filter((group) => group.length > 1);
  return groupEqual(shared, (a, b) => sameLists(a, b, (x, y) => x.response === y.response));
}

/** The line for responses that are alike, with `headers`, their links and their other media types below it. */
function responseRow(
  alike: readonly [Response, ...Response[]],
  headers: readonly Parameter[],
  place: Place,
  scope: Scope,
): Row {
  const [{ contents, links, unresolved }] = alike;
  const described = alike.map((response) => statusOf(response, scope.sheet.detail));
  const [main = [], ...others] = groupContents(contents);
  const head: Block = {
    kind: "response",
    statuses: described,
    mediaTypes: mediaTypesOf(main),
    ...(unresolved && { type: unresolvedText(unresolved) }),
  };
  const row = contentRow(head, main, place, scope);
  const alternatives = others.map((other) =>
    contentRow({ kind: "part", label: `as ${mediaTypesOf(other).join(", ")}` }, other, place, scope),
  );
  return {
    ...row,
    isCut: described.some(({ description }) => description?.endsWith(" …")),
    before: [...headers.map((header) => headerRow(header, place, scope)), ...links.map(linkRow), ...(row.before ?? [])],
    after: [...(row.after ?? []), ...alternatives],
  };
}

/** The rows for some of an operation's responses. What they have in common is said once. */
export function responseRows(shown: readonly Response[], successes: readonly Response[], scope: Scope): Row[] {
  const placeOf = (response: Response) => responsePlace(response, successes, scope);
  const shared = sharedHeaders(shown);
  const saidOnce = new Set(shared.flat(2).map(({ header }) => header));
  const ownHeaders = (response: Response) => response.headers.filter((header) => !saidOnce.has(header));
  const plain = new Set(shown.filter((response) => response.links.length === 0 && ownHeaders(response).length === 0));
  const isAlike = (a: Response, b: Response) =>
    plain.has(a) &&
    plain.has(b) &&
    a.unresolved?.ref === b.unresolved?.ref &&
    sameLists(a.contents, b.contents, (x, y) => x.mediaType === y.mediaType && sameSchema(x.schema, y.schema)) &&
    placeOf(a).tier === placeOf(b).tier;
  const rows = groupEqual(shown, isAlike).map((alike) =>
    responseRow(alike, ownHeaders(alike[0]), placeOf(alike[0]), scope),
  );
  const headerGroups = shared.map((group): Row => {
    const statuses = group[0].map(({ response }) => response.status);
    const label = statuses.length === shown.length ? "every response" : `each of ${statuses.join(", ")}`;
    const after = group.map(([{ header, response }]) => headerRow(header, placeOf(response), scope));
    return { head: { kind: "entry", label }, after };
  });
  return [...rows, ...headerGroups];
}
