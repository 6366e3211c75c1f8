import { isObject, parseJson, type Schema, shorten } from "@speclens/openapi-api-model";
import { entry } from "../blocks.js";
import { exampleText, literal } from "../literals.js";
import { fixed, type Row } from "./draft.js";
import { isFreeForm } from "./structure.js";

const MAX_ABRIDGED_STRING = 30;

/** Specs often give a JSON example as its text. */
export function asData(example: unknown): unknown {
  if (typeof example !== "string" || !/^\s*[[{]/.test(example)) return example;
  try {
    return parseJson(example);
  } catch {
    return example;
  }
}

/** The part of an example that one property holds, in the first item if the example is a list. */
export function exampleOfProperty(example: unknown, name: string): unknown {
  const holder: unknown = Array.isArray(example) ? example[0] : example;
  return isObject(holder) && Object.hasOwn(holder, name) ? holder[name] : undefined;
}

/** An object whose keys only an example can tell. */
export function needsExample(schema: Schema): boolean {
  const values = schema.additionalProperties;
  const isUntyped = typeof values !== "object" || values.types.length === 0;
  return schema.types.includes("object") && isUntyped && isFreeForm(schema);
}

/** Every key stays, which a cut at some length would not promise. */
function abridge(value: unknown): unknown {
  if (typeof value === "string") return shorten(value, MAX_ABRIDGED_STRING);
  if (Array.isArray(value)) return value.slice(0, 1).map(abridge);
  return isObject(value) ? Object.fromEntries(Object.entries(value).map(([key, one]) => [key, abridge(one)])) : value;
}

export function exampleRow(example: unknown, maxLength: number, subject?: string): Row {
  const short = literal(example).length <= maxLength || typeof example === "string" ? example : abridge(example);
  const isAbridged = short !== example && literal(short) !== literal(example);
  const label = `(example${subject === undefined ? "" : ` of ${subject}`}${isAbridged ? ", abridged" : ""})`;
  return fixed(entry(label, exampleText(short, maxLength)));
}
