import { closest, editDistance, isObject, oneLine, type Schema } from "@speclens/openapi-api-model";
import { listSome, show, textOf } from "../values.js";
import { error, type Finding } from "./finding.js";

const showAll = (values: readonly unknown[]) => listSome(values.map((value) => show(value)));

/** A few words on what a schema takes, so that a missing value can be filled in without another look-up. */
export function describeSchema(schema: Schema): string {
  if (schema.enum?.length) return schema.enum.length === 1 ? show(schema.enum[0]) : `one of ${showAll(schema.enum)}`;
  if (schema.types.includes("object") && schema.required.length > 0) {
    return `object with ${oneLine(listSome(schema.required, 6))}`;
  }
  const branchTypes = schema.unions.flatMap(({ branches }) => branches.flatMap(({ types }) => types));
  const types = [...new Set(schema.types.length > 0 ? schema.types : branchTypes)].join(" or ");
  return types && schema.format ? `${types}, ${oneLine(schema.format)}` : types;
}

export function missing(path: string, schema: Schema | undefined): Finding {
  const description = schema && describeSchema(schema);
  return error(path, `required but missing${description ? ` (${description})` : ""}`);
}

export function wrongType(path: string, value: unknown, types: readonly string[]): Finding {
  const kind = typeof value === "bigint" ? "integer" : typeof value;
  const shown = value === null ? "null" : `${kind} ${show(value)}`;
  const got = Array.isArray(value) ? "an array" : isObject(value) ? "an object" : shown;
  return { ...error(path, `expected ${types.join(" or ")}, got ${got}`), expected: { types } };
}

export function notInEnum(path: string, value: unknown, values: readonly unknown[]): Finding {
  const [nearest] = values.length > 1 ? closest(textOf(value), values.map(textOf), 1) : [];
  const meant = values.find((member) => textOf(member) === nearest);
  const hint = meant === undefined ? "" : ` Did you mean ${show(meant)}?`;
  return { ...error(path, `${show(value)} is not allowed.${hint} Allowed: ${showAll(values)}`), expected: { values } };
}

const fold = (name: string) => name.toLowerCase().replace(/[\s_.[\]$-]/g, "");

/** The name that `given` is surely a misspelling of. `line2` beside `line1` is another name, not a slip. */
export function findMisspelt(given: string, names: readonly string[]): string | undefined {
  const folded = fold(given);
  const limit = folded.length >= 8 ? 2 : folded.length >= 4 ? 1 : 0;
  const digits = (name: string) => name.replace(/\D/g, "");
  const near = names
    .filter((name) => digits(name) === digits(given))
    .map((name) => ({ name, edits: editDistance(folded, fold(name), limit) }))
    .filter(({ edits }) => edits <= limit);
  return near.sort((a, b) => a.edits - b.edits)[0]?.name;
}

const camelCase = (name: string) => name.replace(/_([a-z\d])/g, (_, letter: string) => letter.toUpperCase());

/** `pageSize` for `page_size`, or the reverse. Servers built on Protocol Buffers, among others, take both in a body. */
export function isOtherCasing(given: string, names: readonly string[]): boolean {
  return names.some((name) => camelCase(name) === camelCase(given));
}

/** `unused` holds the declared names that were not given: only one of those can have been meant. */
export function unknownName(path: string, name: string, unused: readonly string[], isClosed: boolean): Finding {
  const misspelt = findMisspelt(name, unused);
  const meant = misspelt ?? closest(name, unused, 1)[0];
  const choices = unused.length > 0 ? `. Declared: ${oneLine(listSome(unused))}` : "";
  const hint = meant === undefined ? choices : `. Did you mean ${show(meant)}?`;
  return { level: isClosed ? "error" : misspelt ? "typo" : "warning", path, message: `not in the spec${hint}` };
}

export function rounded(path: string, value: number): Finding {
  const message = `${value} is beyond 2^53 and may have been rounded. Pass its digits as a string, or the body as JSON text`;
  return { level: "unsafe", path, message };
}
