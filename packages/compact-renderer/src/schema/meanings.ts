import type { Schema } from "@speclens/openapi-api-model";
import { literal } from "../literals.js";
import type { Row } from "./draft.js";
import { hasRows } from "./structure.js";

const MAX_MEANINGS = 22;

const letters = (text: string) => text.toLowerCase().replace(/[\s_.-]/g, "");

/** Generators fill in a field's name where nobody wrote a description. */
export function unlessName(written: string | undefined, name: string): string | undefined {
  return written !== undefined && written.length < name.length * 2 + 2 && letters(written) === letters(name)
    ? undefined
    : written;
}

/** Specs made from protobuf describe a field in its `title`. An object's title, or a single word, is only a name. */
export function descriptionOf(schema: Schema, name: string): string | undefined {
  const { description } = schema;
  if (description !== undefined) return unlessName(description, name);
  const { title } = schema;
  return title?.includes(" ") && !hasRows(schema) ? unlessName(title, name) : undefined;
}

/** A line for each described value of an enum that is written as a union of constants. */
export function meaningRows(schema: Schema, shows: NonNullable<Row["shows"]>, isWhole = false): Row[] {
  if (shows === "none") return [];
  const branches = (schema.items ?? schema).unions[0]?.branches ?? [];
  const isEnum = branches.every((branch) => branch.enum?.length === 1);
  if (!isEnum || (branches.length > MAX_MEANINGS && !isWhole)) return [];
  return branches.flatMap(({ enum: values, title, description }): Row[] => {
    const value = values?.[0];
    const written = [unlessName(title, typeof value === "string" ? value : ""), description].filter(Boolean).join(": ");
    return written === "" ? [] : [{ head: { kind: "part", label: literal(value) }, written, shows }];
  });
}
