import {
  type Content,
  isObject,
  type Operation,
  type Parameter,
  type ParameterLocation,
  type Property,
  type RequestBody,
  type Unresolved,
} from "@speclens/openapi-api-model";
import { type Block, entry } from "../blocks.js";
import { fixed, type Row } from "../schema/draft.js";
import { showsAt, valueRow } from "../schema/rows.js";
import { needsDefinition } from "../schema/structure.js";
import { bodyExampleRows, groupContents, mediaTypesOf } from "./contents.js";
import { opensTop, placeFor, placeIn, type Scope, type Setting, wantsAll } from "./scope.js";
import { formEncoding, parameterFacts } from "./serialization.js";

export const LOCATIONS: readonly ParameterLocation[] = ["path", "query", "querystring", "header", "cookie"];

export const unresolvedText = ({ ref }: Unresolved): string => `unresolved reference ${ref}`;

export const parameterPlace = (parameter: Parameter, scope: Setting) =>
  placeIn(scope, `${parameter.in}.${parameter.name}`, "request", parameter.required);

export function parameterRow(parameter: Parameter, scope: Scope, name = parameter.name): Row {
  const { required, schema, description, example } = parameter;
  const head: Block = { kind: "field", name, required, facts: parameterFacts(parameter) };
  const options = { written: description, example, isWhole: scope.isAsked ?? false };
  const row = valueRow(head, schema, parameterPlace(parameter, scope), scope.sheet.detail, options);
  if (scope.isAsked || parameter.in === "querystring") scope.sheet.openTop(row);
  return row;
}

export function parameterRows(operation: Operation, scope: Scope, locations = LOCATIONS): Row[] {
  const groups = locations.flatMap((label): Row[] => {
    const rows = operation.parameters.filter((one) => one.in === label).map((one) => parameterRow(one, scope));
    return rows.length > 0 ? [{ head: { kind: "entry", label }, after: rows }] : [];
  });
  const { value } = operation.node;
  const labelOf = ({ ref }: Unresolved) => (isObject(value) && value.$ref === ref ? "operation" : "parameter");
  return [...groups, ...operation.unresolvedParameters.map((ref) => fixed(entry(labelOf(ref), unresolvedText(ref))))];
}

/** The body in media types that share one schema. `isOnly` says that it has no other. */
function bodyRow(body: RequestBody, contents: readonly [Content, ...Content[]], isOnly: boolean, scope: Scope): Row {
  const { sheet, isAsked: isWhole = false } = scope;
  const [first] = contents;
  const { schema } = first;
  const place = placeFor(contents, placeIn(scope, "body", "request"), wantsAll(scope));
  const facts = { ...(!body.required && { optional: true }), ...(first.isStream && { "one per item": true }) };
  const head: Block = { kind: "body", mediaTypes: mediaTypesOf(contents), facts };
  const after = bodyExampleRows(contents.find(({ examples }) => examples.length > 0) ?? first, sheet.detail);
  if (!schema) {
    return { head: { ...head, type: "any" }, written: body.description, shows: showsAt(place, sheet.detail), after };
  }
  const name = scope.inlinesBody && opensTop(scope) && needsDefinition(schema) ? schema.name : undefined;
  const encodings = contents.map(formEncoding);
  const options = { written: body.description, isWhole, allBranches: true, isDefinition: name !== undefined };
  const value = valueRow({ ...head, ...(name && { type: name }) }, schema, place, sheet.detail, options);
  const row: Row = { ...value, before: [...encodings.flatMap(({ rows }) => rows), ...(value.before ?? [])], after };
  if (name !== undefined && isOnly) sheet.adopt(schema, row, "body", place);
  if (opensTop(scope)) {
    const factsOf = (property: Property) =>
      Object.assign({}, ...encodings.map((encoding) => encoding.factsOf(property)));
    sheet.openTop(row, { isWhole, factsOf });
  }
  return row;
}

export function bodyRows({ requestBody: body }: Operation, scope: Scope): Row[] {
  if (!body) return [];
  const groups = groupContents(body.contents);
  if (groups.length > 0) return groups.map((contents) => bodyRow(body, contents, groups.length === 1, scope));
  const type = body.unresolved ? unresolvedText(body.unresolved) : "not described";
  const shows = showsAt(placeIn(scope, "body", "request"), scope.sheet.detail);
  return [{ head: { kind: "body", mediaTypes: [], type }, written: body.description, shows }];
}
