import type { Property, Schema } from "@speclens/openapi-api-model";
import type { Block } from "../blocks.js";
import { type Place, type Row, stepInto } from "../schema/draft.js";
import { exampleOfProperty, exampleRow, needsExample } from "../schema/examples.js";
import { DISCRIMINATOR_STEP, discriminatorRows, otherParts, valueRow } from "../schema/rows.js";
import type { Sheet } from "../schema/sheet.js";

/** Somewhere that a path in `fields` can lead. */
export interface Stop {
  /** The last step, and other spellings of it. */
  readonly names: readonly [string, ...string[]];
  readonly path: string;
  /** Set for a value. */
  readonly schema?: Schema;
  /** Another way to places that are reached without it too, such as the name of a union's branch. */
  readonly isDetour?: boolean;
  next(): Stop[];
  rows(sheet: Sheet): Row[];
}

/** A path passes through this many subtypes unnamed. A base type with thousands would make every step a search. */
const MAX_PASSED_SUBTYPES = 60;
const MAX_EXAMPLE = 4000;

/** The schemas that a value can turn out to be, through arrays, maps and unions. */
function passThrough(starts: readonly Schema[]): Schema[] {
  const reached = new Set(starts.map(({ definition }) => definition));
  for (const schema of reached) {
    const subtypes = schema.discriminator?.subtypes ?? [];
    const { items, additionalProperties: values, properties } = schema;
    const inner = [
      ...(items ? [items] : []),
      ...(typeof values === "object" && properties.length === 0 ? [values] : []),
      ...schema.prefixItems,
      ...schema.unions.flatMap(({ branches }) => branches),
      ...(subtypes.length <= MAX_PASSED_SUBTYPES ? subtypes.map((subtype) => subtype.schema) : []),
    ];
    for (const { definition } of inner) reached.add(definition);
  }
  return [...reached];
}

export function valueStop(
  name: string,
  { schema, required }: Omit<Property, "name">,
  place: Place,
  example?: unknown,
): Stop {
  return {
    names: [name],
    path: place.path,
    schema,
    next: () => stopsInside([schema], place, example),
    rows(sheet) {
      const head: Block = { kind: "field", name: place.path, required };
      const row = valueRow(head, schema, { ...place, tier: "request", depth: 0 }, sheet.detail, { isWhole: true });
      sheet.openTop(row, { isWhole: true });
      const shown = needsExample(schema) ? (example ?? schema.example) : undefined;
      return [shown === undefined ? row : { ...row, after: [exampleRow(shown, MAX_EXAMPLE)] }];
    },
  };
}

function subtypesStop(schema: Schema, owner: Place): Stop {
  return {
    names: [DISCRIMINATOR_STEP],
    path: stepInto(owner, DISCRIMINATOR_STEP, false).path,
    isDetour: true,
    next: () => [],
    rows: () => discriminatorRows(schema, owner, Number.POSITIVE_INFINITY),
  };
}

/** The steps that lead on from a value of any of these schemas. */
export function stopsInside(schemas: readonly Schema[], place: Place, example?: unknown): Stop[] {
  const step = (name: string, schema: Schema, required: boolean) =>
    valueStop(name, { schema, required }, stepInto(place, name, required), exampleOfProperty(example, name));
  const reached = passThrough(schemas);
  const subtypes = reached.flatMap(({ discriminator }) =>
    [...(discriminator?.subtypes.map(({ schema }) => schema) ?? []), discriminator?.fallback].flatMap(
      (schema) => schema?.definition ?? [],
    ),
  );
  return [
    ...reached.flatMap((schema) => [
      ...schema.properties.map(({ name, schema: own, required }) => ({
        ...step(name, own, required),
        isDetour: place.isSent && own.readOnly,
      })),
      ...otherParts(schema).map((part) => ({
        ...step(part.step, part.schema, false),
        isDetour: part.step !== "*" || schema.properties.length === 0,
      })),
    ]),
    ...reached.filter(({ discriminator }) => discriminator).map((schema) => subtypesStop(schema, place)),
    ...[...new Set([...reached, ...subtypes])].flatMap((schema) => {
      const name = schema.name ?? schema.title;
      return name === undefined ? [] : [{ ...step(name, schema, true), isDetour: true }];
    }),
  ];
}
