import { type Content, isObject } from "@speclens/openapi-api-model";
import { entry } from "../blocks.js";
import { type Detail, fixed, type Row } from "../schema/draft.js";
import { asData, exampleOfProperty, exampleRow, needsExample } from "../schema/examples.js";
import { groupEqual, sameSchema } from "../schema/same-schema.js";
import { isFreeForm, visibleProperties } from "../schema/structure.js";

const MAX_EXAMPLE = { brief: 600, normal: 1200, full: 2400 };
const MAX_RESPONSE_EXAMPLE = 500;
const MAX_EXAMPLES = 3;

export const mediaTypesOf = (contents: readonly Content[]): string[] => contents.map(({ mediaType }) => mediaType);

export function groupContents(contents: readonly Content[]): [Content, ...Content[]][] {
  return groupEqual(contents, (a, b) => a.isStream === b.isStream && sameSchema(a.schema, b.schema));
}

export const firstExample = ({ examples, schema }: Content): unknown => asData(examples[0]?.value ?? schema?.example);

/** The first few examples, for `full`. */
function allExampleRows({ examples }: Content): Row[] {
  const rows = examples.slice(0, MAX_EXAMPLES).map(({ value }) => exampleRow(asData(value), MAX_EXAMPLE.full));
  const rest = fixed(entry("(examples)", `… (${examples.length} in all; shown by raw: true)`));
  return examples.length > MAX_EXAMPLES ? [...rows, rest] : rows;
}

const hasKeys = (value: unknown) => isObject(value) && Object.keys(value).length > 0;

/** An example only where the schema leaves the reader guessing: of a free-form body, or of its free-form fields. */
export function bodyExampleRows(content: Content, detail: Detail): Row[] {
  if (detail === "full" && content.examples.length > 0) return allExampleRows(content);
  const { schema } = content;
  const example = firstExample(content);
  if (!schema || isFreeForm(schema)) return example === undefined ? [] : [exampleRow(example, MAX_EXAMPLE[detail])];
  return visibleProperties(schema, true).flatMap(({ name, schema: own }) => {
    const value = needsExample(own) ? (exampleOfProperty(example, name) ?? own.example) : undefined;
    return hasKeys(value) ? [exampleRow(value, MAX_EXAMPLE[detail], name)] : [];
  });
}

/** Where no schema names a response's fields, its example does. */
export function responseExampleRows(content: Content, detail: Detail): Row[] {
  if (detail === "full") return allExampleRows(content);
  const example = detail === "normal" && isFreeForm(content.schema) ? firstExample(content) : undefined;
  return hasKeys(Array.isArray(example) ? example[0] : example) ? [exampleRow(example, MAX_RESPONSE_EXAMPLE)] : [];
}
