import {
  child,
  children,
  type Found,
  idOf,
  isObject,
  type JsonObject,
  type Resolver,
  type SpecNode,
  type Unresolved,
} from "@speclens/openapi-ref-resolver";
import { fieldsOf, isTrue, textOf } from "../values.js";

/** One schema object among those that `$ref` and `allOf` bring together. */
export interface Part {
  readonly node: SpecNode;
  readonly fields: JsonObject;
  /** How many references lie between the schema and this part. Nearer parts override farther ones. */
  readonly distance: number;
}

export interface Flattened {
  /** Inherited parts come before the parts that extend them. */
  readonly parts: readonly Part[];
  /** The targets of the references that the schema makes itself. */
  readonly targets: readonly Found[];
  /** The ids of all targets. */
  readonly reached: ReadonlySet<string> | undefined;
  readonly unresolved: readonly Unresolved[];
  readonly isNever: boolean;
}

export const UNION_KEYWORDS = ["oneOf", "anyOf"] as const;

/** Deeper than any real inheritance chain, and far from the stack's limit. */
const MAX_DEPTH = 200;

/** The words under `type`. YAML reads an unquoted `null` as no text, but serializers also write it for "not set". */
export function typeWords(fields: JsonObject): unknown[] {
  const { type } = fields;
  if (Array.isArray(type)) return type.map((word) => word ?? "null");
  if (type !== null) return type === undefined ? [] : [type];
  return Object.keys(fields).every((key) => key === "type" || key === "title" || key === "description") ? ["null"] : [];
}

export function allowsOnlyNull(value: unknown): boolean {
  const { enum: values, const: constant, nullable } = fieldsOf(value);
  const words = typeWords(fieldsOf(value));
  if (words.length > 0 && words.every((word) => word === "null")) return true;
  if (constant === null || (Array.isArray(values) && values.length === 1 && values[0] === null)) return true;
  return isTrue(nullable) && Object.keys(fieldsOf(value)).length === 1;
}

/** Each of a union's subtypes inherits the union, so its branches are counted once for all of them. */
const nullCounts = new WeakMap<readonly unknown[], number>();

/** How many of a union's branches allow only null. */
export function countNullBranches(branches: unknown): number {
  if (!Array.isArray(branches)) return 0;
  const count = nullCounts.get(branches) ?? branches.filter(allowsOnlyNull).length;
  nullCounts.set(branches, count);
  return count;
}

export function branchesOf(part: Pick<Part, "node" | "fields">, keyword: "oneOf" | "anyOf"): SpecNode[] {
  if (!Array.isArray(part.fields[keyword])) return [];
  return children(child(part.node, keyword)).filter(({ value }) => !allowsOnlyNull(value));
}

/** A union of one, which is how specs make a reference nullable, is merged like an `allOf`. */
export function isRealUnion(part: Pick<Part, "node" | "fields">, keyword: "oneOf" | "anyOf"): boolean {
  const branches = part.fields[keyword];
  const least = part.fields.discriminator === undefined ? 2 : 1;
  return Array.isArray(branches) && branches.length - countNullBranches(branches) >= least;
}

/** Collects the schema objects that all apply at once. */
export function flatten(nodes: readonly SpecNode[], resolver: Resolver): Flattened {
  const parts: Part[] = [];
  const targets: Found[] = [];
  const unresolved: Unresolved[] = [];
  let reached: Set<string> | undefined;
  let isNever = false;

  const visitTarget = (ref: string, from: SpecNode, distance: number, depth: number) => {
    const target = resolver.resolve(ref, from);
    const end = target.kind === "found" ? resolver.follow(target.node) : target;
    if (end.kind === "missing") unresolved.push(end);
    if (target.kind === "missing" || end.kind === "missing") return;
    reached ??= new Set(from === nodes[0] && nodes.length === 1 ? [] : nodes.map(idOf));
    if (reached.has(target.id)) return;
    reached.add(target.id);
    if (distance === 0) targets.push(target);
    visit(target.node, distance + 1, depth + 1);
  };

  const visit = (node: SpecNode, distance: number, depth: number) => {
    const fields = node.value;
    if (fields === false) isNever = true;
    if (!isObject(fields)) return;
    const ref = fields.$ref ?? fields.$dynamicRef;
    if (depth > MAX_DEPTH) {
      unresolved.push({ kind: "missing", ref: textOf(ref) ?? "allOf", reason: `nested more than ${MAX_DEPTH} deep` });
      return;
    }
    if (typeof ref === "string") visitTarget(ref, node, distance, depth);
    if (Array.isArray(fields.allOf)) {
      for (const member of children(child(node, "allOf"))) visit(member, distance, depth + 1);
    }
    const part = { node, fields, distance };
    for (const keyword of UNION_KEYWORDS) {
      if (fields[keyword] === undefined || isRealUnion(part, keyword)) continue;
      for (const branch of branchesOf(part, keyword)) visit(branch, distance, depth + 1);
    }
    parts.push(part);
  };

  for (const node of nodes) visit(node, 0, 0);
  return { parts, targets, reached, unresolved, isNever };
}
