import { type Api, LookupError } from "@speclens/openapi-api-model";
import { entry } from "../blocks.js";
import { fixed, type Row } from "../schema/draft.js";
import { groupEqual, sameSchema } from "../schema/same-schema.js";
import type { Sheet } from "../schema/sheet.js";
import { select } from "./select.js";
import type { Stop } from "./stops.js";

const MAX_FIELDS = 40;

export interface Asked {
  /** The stops found under each list of roots. */
  readonly stops: readonly (readonly Stop[])[];
  /** What was wrong with the paths that led nowhere. */
  readonly notes: readonly string[];
}

/**
 * Resolves `fields` against each list of roots (one per operation). A wrong path does not lose the others.
 * @throws LookupError `not_found` with the valid next steps, when no path leads anywhere.
 */
export function resolveFields(fields: readonly string[], rootLists: readonly Stop[][], api: Api): Asked {
  if (fields.length > MAX_FIELDS) {
    throw new LookupError("invalid_argument", `fields takes at most ${MAX_FIELDS} paths, not ${fields.length}.`);
  }
  const stops = rootLists.map((): Stop[] => []);
  const notes = new Set<string>();
  for (const field of new Set(fields)) {
    const selections = rootLists.map((roots) => select(field, roots, api));
    const isFound = selections.some(({ kind }) => kind === "found");
    for (const [index, selection] of selections.entries()) {
      if (selection.kind === "found") stops[index]?.push(...selection.stops);
      const note = selection.kind === "found" ? selection.note : isFound ? undefined : selection.message;
      if (note) notes.add(note);
    }
  }
  if (stops.every((found) => found.length === 0)) throw new LookupError("not_found", [...notes].join("\n"));
  return { stops, notes: [...notes] };
}

/** The rows of the stops. One field that several paths reach is spelled out at the first. */
export function askedRows(stops: readonly Stop[], sheet: Sheet): Row[] {
  const isSameField = (a: Stop, b: Stop) =>
    a.schema && b.schema
      ? a.schema === b.schema || (a.path === b.path && sameSchema(a.schema, b.schema))
      : a.path === b.path;
  return groupEqual(stops, isSameField).flatMap(([first, ...others]) => {
    const paths = [...new Set(others.map(({ path }) => path))].filter((path) => path !== first.path);
    return [...first.rows(sheet), ...(paths.length > 0 ? [fixed(entry("(also at)", paths.join(", ")))] : [])];
  });
}
