import type { Schema } from "@speclens/openapi-api-model";
import { literal } from "../literals.js";
import type { Row } from "./draft.js";
import { hasRows } from "./structure.js";

const MAX_MEANINGS = 22;

const letters = (text: string) => text.toLowerCase().replace(/[\s_.-]/g, "");

/** Generators fill in a field's name where nobody wrote a description. */
export function repeatsName(written: string, name: string): boolean {
  return written.length <= name.length * 2 + 1 && letters(written) === letters(name);
}

/** Specs made from protobuf describe a field in its `title`. An object's title, or a single word, is only a name. */
export function descriptionOf(schema: Schema, name: string): string | undefined {
  const { description } = schema;
  if (description !== undefined) return description;
  const { title } = schema;
  return title?.includes(" ") && !hasRows(schema) && !repeatsName(title, name) ? title : undefined;
}

/** A line for each described value of an enum that is written as a union of constants. */
export function meaningRows(schema: Schema, shows: NonNullable<Row["shows"]>, isWhole = false): Row[] {
  if (shows === "none") return [];
  const branches = (schema.items ?? schema).unions[0]?.branches ?? [];
  const isEnum = branches.every((branch) => branch.enum?.length === 1);
  if (!isEnum || (branches.length > MAX_MEANINGS && !isWhole)) return [];
  return branches.flatMap(({ enum: values, title, description }): Row[] => {
    const label = literal(values?.[0]);
    const isNew = title !== undefined && !repeatsName(title, label.replaceAll('"', ""));
    const written = [isNew && title, description].filter(Boolean).join(": ");
    return written === "" ? [] : [{ head: { kind: "part", label }, written, shows }];
  });
}
