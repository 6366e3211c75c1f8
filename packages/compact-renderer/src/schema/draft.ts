import type { Schema } from "@speclens/openapi-api-model";
import type { Block, Facts } from "../blocks.js";

// An answer while it is being drafted: rows whose types hold slots, which are opened one by one.

export type Detail = "brief" | "normal" | "full";

/** Nested parts open in this order. */
export type Tier = "request" | "success" | "error";

export interface Place {
  /** What `fields` takes to get here. */
  readonly path: string;
  readonly tier: Tier;
  readonly depth: number;
  /** The reader writes this value, so readOnly properties are left out. */
  readonly isSent: boolean;
  /** Every step from the top to here is required. */
  readonly isRequired: boolean;
  /** The value is read or written as XML, so its XML names matter. */
  readonly isXml?: boolean;
}

/** An object, or a named schema, that is either spelled out or shown as a mark with its size. */
export interface Slot {
  readonly kind: "slot";
  readonly facts: Facts;
  readonly schema: Schema;
  /** Set when the schema is defined at the end of the answer rather than in place. */
  readonly name: string | undefined;
  readonly place: Place;
  /** The properties beside a union, rather than one of its branches. */
  readonly isBase: boolean;
  /** The description on the line that holds the slot, which a definition need not repeat. */
  readonly describedAs: string | undefined;
  rows?: readonly Row[];
  /** The path at which the same unnamed object is already spelled out. */
  sameAs?: string;
}

/** What was left out of a list of values or branches, or out of a type's facts. */
export interface Fold {
  readonly path: string;
  readonly mark?: string;
}

export type Shape =
  | Slot
  | ({ readonly facts: Facts; readonly fold?: Fold } & (
      | { readonly kind: "word"; readonly text: string }
      | { readonly kind: "array" | "map"; readonly members: readonly [Shape] }
      | { readonly kind: "tuple"; readonly members: readonly Shape[]; readonly hasRest: boolean }
      | { readonly kind: "union" | "intersection"; readonly members: readonly Shape[] }
      | { readonly kind: "nullable"; readonly members: readonly [Shape] }
      | { readonly kind: "labelled"; readonly members: readonly [Shape]; readonly label: string }
    ));

export interface Row {
  /** The line without its type, description and nested lines. */
  readonly head: Block;
  readonly shape?: Shape;
  /** The description as the spec has it. */
  readonly written?: string | undefined;
  shows?: "none" | "short" | "whole";
  /** Lines that come before those of the shape's slots, and after them. */
  readonly before?: readonly Row[];
  readonly after?: readonly Row[];
  /** `head` holds a shortened description. */
  readonly isCut?: boolean;
  /** Paths that open what `head` has folded. */
  readonly folded?: readonly string[];
}

export const fixed = (head: Block): Row => ({ head });

export function stepInto(place: Place, name: string, required: boolean): Place {
  const path = place.path === "" ? name : `${place.path}.${name}`;
  return { ...place, path, depth: place.depth + 1, isRequired: place.isRequired && required };
}

export function slotsOf(shape: Shape | undefined): Slot[] {
  if (shape === undefined || shape.kind === "word") return [];
  return shape.kind === "slot" ? [shape] : shape.members.flatMap(slotsOf);
}

/** The rows and all that are visible below them. */
export function* walkRows(rows: readonly Row[]): Generator<Row> {
  for (const row of rows) {
    yield row;
    if (row.before) yield* walkRows(row.before);
    for (const slot of slotsOf(row.shape)) if (slot.rows) yield* walkRows(slot.rows);
    if (row.after) yield* walkRows(row.after);
  }
}
