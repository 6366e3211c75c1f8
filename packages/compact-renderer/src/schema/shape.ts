import { type JsonType, oneLine, type Schema } from "@speclens/openapi-api-model";
import type { Facts } from "../blocks.js";
import { literal } from "../literals.js";
import type { Place, Shape, Slot } from "./draft.js";
import { foldLongFacts, usageFacts, valueFacts } from "./facts.js";
import { choicesOf, hasRows, needsDefinition } from "./structure.js";

export interface ShapeOptions {
  /** Fold no list and no fact on this line. */
  readonly isWhole?: boolean;
  /** List every branch, as for the top of a body or response. */
  readonly allBranches?: boolean;
  /** Spell the schema out here although it has a name. */
  readonly isDefinition?: boolean;
  readonly describedAs?: string | undefined;
}

interface Walk extends ShapeOptions {
  readonly place: Place;
  readonly ancestors: Schema[];
  visits: number;
}

const MAX_VALUES = 22;
const MAX_BRANCHES = 12;
/** How many values or branches a folded list still shows. */
const SAMPLE = 5;
/** Arrays, maps and unions that refer to each other can multiply; real types stay far below these. */
const MAX_NESTING = 24;
const MAX_VISITS = 5000;

const word = (text: string): Shape => ({ kind: "word", text, facts: {} });

function combine(kind: "union" | "intersection", members: readonly Shape[]): Shape {
  return members.length > 1 ? { kind, members, facts: {} } : (members[0] ?? word("any"));
}

/** A union of `items`, of which a long list shows only the first few. */
export function listShape<T>(
  items: readonly T[],
  toShape: (item: T) => Shape,
  { noun, limit, path }: { noun: string; limit: number; path: string },
): Shape {
  if (items.length <= limit) return combine("union", items.map(toShape));
  const fold = { path, mark: `… (${items.length} ${noun})` };
  return { kind: "union", members: items.slice(0, SAMPLE).map(toShape), facts: {}, fold };
}

function slot(schema: Schema, name: string | undefined, { place, describedAs }: Walk, isBase = false): Slot {
  return { kind: "slot", schema: schema.definition, name, place, isBase, describedAs, facts: {} };
}

function arrayShape(schema: Schema, walk: Walk): Shape {
  const { prefixItems, items } = schema;
  if (prefixItems.length === 0) {
    return { kind: "array", members: [items ? visit(items, walk) : word("any")], facts: {} };
  }
  const rest = items && !items.isNever ? [items] : [];
  const members = [...prefixItems, ...rest].map((member) => visit(member, walk));
  return { kind: "tuple", members, hasRest: rest.length > 0, facts: {} };
}

function typeShape(type: JsonType, schema: Schema, walk: Walk): Shape {
  if (type === "array") return arrayShape(schema, walk);
  if (type !== "object") return word(type);
  if (hasRows(schema)) return slot(schema, undefined, walk, choicesOf(schema).length > 0);
  const values = schema.additionalProperties;
  if (values === false && schema.unions.length === 0) return word("{}");
  return typeof values === "object" ? { kind: "map", members: [visit(values, walk)], facts: {} } : word("object");
}

function enumShape(values: readonly unknown[], schema: Schema, walk: Walk): Shape {
  if (values.length === 0) return word(schema.nullable ? "null" : "never");
  const limit = walk.isWhole ? Number.POSITIVE_INFINITY : MAX_VALUES;
  const list = listShape(values, (value) => word(literal(value)), { noun: "values", limit, path: walk.place.path });
  // A common slip: the enum is written on the array and meant for its items.
  const isMeantForItems = schema.types.length === 1 && schema.types[0] === "array" && !values.some(Array.isArray);
  return isMeantForItems ? { kind: "array", members: [list], facts: {} } : list;
}

/** The schema's own type, unions and broken references, all of which hold at once. */
function contentShape(schema: Schema, walk: Walk): Shape {
  if (schema.isNever) return word("never");
  if (schema.enum) return enumShape(schema.enum, schema, walk);
  const list = {
    noun: "branches",
    limit: walk.isWhole || walk.allBranches ? Number.POSITIVE_INFINITY : MAX_BRANCHES,
    path: walk.place.path,
  };
  const choices = choicesOf(schema).map(({ branches }) => listShape(branches, (branch) => visit(branch, walk), list));
  const broken = schema.unresolved.map(({ ref }) => word(`unresolved reference ${oneLine(ref)}`));
  const types: readonly JsonType[] = schema.types.length === 0 && hasRows(schema) ? ["object"] : schema.types;
  const own = types.map((type) => typeShape(type, schema, walk));
  // Beside branches that have types of their own, a bare `object` or `string` adds nothing.
  const isImplied =
    own.every(({ kind }) => kind === "word") &&
    choicesOf(schema).some(({ branches }) => branches.every((branch) => branch.types.length > 0 || branch.enum));
  return combine("intersection", [
    ...(own.length === 0 || isImplied ? [] : [combine("union", own)]),
    ...choices,
    ...broken,
  ]);
}

function withFacts(shape: Shape, facts: Facts, walk: Walk): Shape {
  const all = { ...shape.facts, ...facts };
  const folded = walk.isWhole ? undefined : foldLongFacts(all);
  if (!folded) return { ...shape, facts: all };
  const fold = { path: walk.place.path };
  return shape.kind === "slot"
    ? { kind: "union", members: [{ ...shape, facts: {} }], facts: folded, fold }
    : { ...shape, facts: folded, fold: shape.fold ?? fold };
}

function visit(schema: Schema, walk: Walk): Shape {
  const { ancestors } = walk;
  const isTop = ancestors.length === 0;
  const isTangled = ancestors.includes(schema.definition) || ancestors.length > MAX_NESTING || walk.visits > MAX_VISITS;
  const isReference = schema.name !== undefined && !(isTop && walk.isDefinition);
  walk.visits++;
  let shape: Shape;
  if (isReference && (isTangled || needsDefinition(schema))) {
    shape = withFacts(slot(schema, schema.name, walk), usageFacts(schema), walk);
  } else if (isTangled) {
    shape = word("recursive");
  } else {
    ancestors.push(schema.definition);
    shape = withFacts(contentShape(schema, walk), { ...valueFacts(schema), ...usageFacts(schema) }, walk);
    ancestors.pop();
  }
  const saysNull = shape.kind === "word" && (shape.text === "null" || shape.text === "any");
  return schema.nullable && !saysNull ? { kind: "nullable", members: [shape], facts: {} } : shape;
}

/** What one line says about a schema. Objects and named schemas in it are slots, all still folded. */
export function shapeOf(schema: Schema, place: Place, options: ShapeOptions = {}): Shape {
  return visit(schema, { ...options, place, ancestors: [], visits: 0 });
}
