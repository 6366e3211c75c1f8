import type { Schema } from "@speclens/openapi-api-model";
import type { Facts } from "../blocks.js";
import { literal } from "../literals.js";
import { isRequirement } from "./structure.js";

/** A pattern or a default longer than this is folded. */
const MAX_FACT_LENGTH = 240;

/** A schema inside a keyword such as `not`, in a few words. */
function sketch(schema: Schema): string {
  if (schema.enum) return schema.enum.map(literal).join(" | ") || "null";
  const { pattern } = schema.constraints;
  const present = schema.required.length > 0 ? `with ${schema.required.join(" + ")}` : undefined;
  const words = [schema.name ?? schema.types.join(" | "), schema.format, pattern && `matching ${pattern}`, present];
  return words.filter(Boolean).join(" ") || "a schema shown by raw: true";
}

/** What belongs to the place where a schema is used, even when the schema is defined elsewhere. */
export function usageFacts(schema: Schema): Facts {
  return {
    ...(schema.deprecated && { deprecated: true }),
    ...(schema.readOnly && { readOnly: true }),
    ...(schema.writeOnly && { writeOnly: true }),
    ...(schema.default !== undefined && { default: schema.default }),
  };
}

export function valueFacts(schema: Schema): Facts {
  const facts: Record<string, unknown> = { ...(schema.format && { format: schema.format }), ...schema.constraints };
  // Some generators put this on every parameter.
  if (schema.types.length > 0 && !schema.types.includes("array")) delete facts.uniqueItems;
  if (schema.not) facts.not = sketch(schema.not);
  if (schema.contains) facts.contains = sketch(schema.contains);
  if (schema.propertyNames) facts.propertyNames = sketch(schema.propertyNames);
  for (const { keyword, branches } of schema.unions.filter(isRequirement)) {
    const label = keyword === "oneOf" ? "requires exactly one of" : "requires at least one of";
    const choices = branches.map(({ required }) => required.join(" + ")).join(" | ");
    facts[label] = facts[label] === undefined ? choices : `${facts[label]}; and of: ${choices}`;
  }
  return facts;
}

/** The facts with each long value replaced by its size, or undefined when none is long. */
export function foldLongFacts(facts: Facts): Facts | undefined {
  let folded: Record<string, unknown> | undefined;
  for (const [name, value] of Object.entries(facts)) {
    const { length } = typeof value === "string" ? value : typeof value === "object" ? literal(value) : "";
    if (length <= MAX_FACT_LENGTH) continue;
    folded ??= { ...facts };
    delete folded[name];
    folded[`${name} …${length} characters`] = true;
  }
  return folded;
}
