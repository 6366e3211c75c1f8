import {
  type Content,
  isObject,
  type Operation,
  type Parameter,
  type ParameterLocation,
  type Schema,
  type Unresolved,
} from "@speclens/openapi-api-model";
import { type Block, entry } from "../blocks.js";
import { type Detail, fixed, type Row } from "../schema/draft.js";
import { asData, exampleOfProperty, exampleRow, needsExample } from "../schema/examples.js";
import { showsAt, valueRow } from "../schema/rows.js";
import { groupEqual, sameSchema } from "../schema/same-schema.js";
import { isFreeForm, needsDefinition, visibleProperties } from "../schema/structure.js";
import { opensTop, placeIn, type Scope, type Setting } from "./scope.js";
import { formEncoding, parameterFacts } from "./serialization.js";

export const LOCATIONS: readonly ParameterLocation[] = ["path", "query", "querystring", "header", "cookie"];

const MAX_EXAMPLE = { brief: 600, normal: 1200, full: 2400 };
const MAX_EXAMPLES = 3;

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
  return [...groups, ...operation.unresolvedParameters.map((ref) => fixed(entry("parameter", unresolvedText(ref))))];
}

export const firstExample = ({ examples, schema }: Content): unknown => asData(examples[0]?.value ?? schema?.example);

/** The first few examples, for `full`. */
export function allExampleRows({ examples }: Content): Row[] {
  const rows = examples.slice(0, MAX_EXAMPLES).map(({ value }) => exampleRow(asData(value), MAX_EXAMPLE.full));
  const rest = fixed(entry("(examples)", `… (${examples.length} in all; shown by raw: true)`));
  return examples.length > MAX_EXAMPLES ? [...rows, rest] : rows;
}

/** An example only where the schema leaves the reader guessing: of a free-form body, or of its free-form fields. */
function bodyExampleRows(content: Content, detail: Detail): Row[] {
  if (detail === "full") return allExampleRows(content);
  const { schema } = content;
  const example = firstExample(content);
  if (isFreeForm(schema)) return example === undefined ? [] : [exampleRow(example, MAX_EXAMPLE[detail])];
  return visibleProperties(schema as Schema, true).flatMap(({ name, schema: own }) => {
    const value = needsExample(own) ? (exampleOfProperty(example, name) ?? own.example) : undefined;
    return isObject(value) && Object.keys(value).length > 0 ? [exampleRow(value, MAX_EXAMPLE[detail], name)] : [];
  });
}

export function groupContents(contents: readonly Content[]): [Content, ...Content[]][] {
  return groupEqual(contents, (a, b) => a.isStream === b.isStream && sameSchema(a.schema, b.schema));
}

export function bodyRows({ requestBody: body }: Operation, scope: Scope): Row[] {
  if (!body) return [];
  if (body.unresolved) return [fixed({ kind: "body", mediaTypes: [], type: unresolvedText(body.unresolved) })];
  const { sheet } = scope;
  const place = placeIn(scope, "body", "request");
  const groups = groupContents(body.contents);
  return groups.map((contents): Row => {
    const [first] = contents;
    const { schema } = first;
    const facts = { ...(!body.required && { optional: true }), ...(first.isStream && { "one per item": true }) };
    const head: Block = { kind: "body", mediaTypes: contents.map(({ mediaType }) => mediaType), facts };
    const after = bodyExampleRows(contents.find(({ examples }) => examples.length > 0) ?? first, sheet.detail);
    if (!schema) {
      return { head: { ...head, type: "any" }, written: body.description, shows: showsAt(place, sheet.detail), after };
    }
    const name = scope.inlinesBody && opensTop(scope) && needsDefinition(schema) ? schema.name : undefined;
    const encodings = contents.map(formEncoding);
    const options = { written: body.description, isWhole: scope.isAsked ?? false, allBranches: true };
    const row: Row = {
      ...valueRow({ ...head, ...(name && { type: name }) }, schema, place, sheet.detail, {
        ...options,
        isDefinition: name !== undefined,
      }),
      before: encodings.flatMap(({ rows }) => rows),
      after,
    };
    if (name !== undefined && groups.length === 1) sheet.adopt(schema, row, "body", place);
    if (opensTop(scope)) {
      sheet.openTop(row, {
        isWhole: options.isWhole,
        factsOf: (property) => Object.assign({}, ...encodings.map(({ factsOf }) => factsOf(property))),
      });
    }
    return row;
  });
}
