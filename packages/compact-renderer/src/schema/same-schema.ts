import { type Schema, stringifyJson } from "@speclens/openapi-api-model";
import { needsDefinition } from "./structure.js";

function writeFacts(schema: Schema): string {
  const { additionalProperties: rest } = schema;
  return stringifyJson([
    [schema.types, schema.nullable, schema.enum, schema.format, schema.constraints, schema.default, schema.isNever],
    [schema.readOnly, schema.writeOnly, schema.deprecated, schema.unresolved.map(({ ref }) => ref)],
    [schema.required, schema.properties.map(({ name }) => name), typeof rest === "object" ? "map" : rest],
    [schema.patternProperties.map(({ pattern }) => pattern), schema.prefixItems.length],
    schema.unions.map(({ branches }) => branches.length),
  ]);
}

const writtenFacts = new WeakMap<Schema, string>();

function ownFacts(schema: Schema): string {
  const facts = writtenFacts.get(schema) ?? writeFacts(schema);
  writtenFacts.set(schema, facts);
  return facts;
}

function membersOf(schema: Schema): (Schema | undefined)[] {
  return [
    ...schema.properties.map((property) => property.schema),
    ...schema.patternProperties.map((property) => property.schema),
    ...schema.unions.flatMap(({ branches }) => branches),
    ...schema.prefixItems,
    schema.items,
    typeof schema.additionalProperties === "object" ? schema.additionalProperties : undefined,
  ];
}

/** Scalars, arrays and maps are written in place, so their names make no difference. */
const definedName = (schema: Schema) =>
  schema.name !== undefined && needsDefinition(schema) ? schema.name : undefined;

/** Whether two schemas would be printed alike, descriptions aside. Specs often repeat one per media type. */
export function sameSchema(first: Schema | undefined, second: Schema | undefined): boolean {
  const compared = new Map<Schema, Set<Schema>>();
  const pairs: [Schema | undefined, Schema | undefined][] = [[first, second]];
  for (const [a, b] of pairs) {
    if (a === b) continue;
    if (a === undefined || b === undefined || definedName(a) !== definedName(b) || a.nullable !== b.nullable)
      return false;
    if (definedName(a) !== undefined || compared.get(a.definition)?.has(b.definition)) continue;
    if (ownFacts(a) !== ownFacts(b)) return false;
    compared.set(a.definition, (compared.get(a.definition) ?? new Set<Schema>()).add(b.definition));
    const others = membersOf(b);
    for (const [index, member] of membersOf(a).entries()) pairs.push([member, others[index]]);
  }
  return true;
}

/** Grouping only saves tokens, so among thousands of different items it gives way to speed. */
const MAX_COMPARED = 50;

/** The items in groups of equals, in order of first appearance. */
export function groupEqual<T>(items: readonly T[], isEqual: (a: T, b: T) => boolean): [T, ...T[]][] {
  const groups: [T, ...T[]][] = [];
  for (const item of items) {
    const match = groups.slice(0, MAX_COMPARED).find(([first]) => isEqual(first, item));
    if (match) match.push(item);
    else groups.push([item]);
  }
  return groups;
}
