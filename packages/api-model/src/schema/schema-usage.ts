import type { SpecNode } from "@speclens/openapi-ref-resolver";
import type { SchemaUsage } from "../types.js";
import type { SchemaReader } from "./schema-reader.js";
import { findNamedTargets } from "./schema-references.js";

/** For each schema name, the operations and the schemas that name it. Plain data, so that it can be kept. */
export type UsageGraph = [name: string, operations: string[], schemas: string[]][];

export function buildUsageGraph(
  operations: Iterable<[key: string, parts: SpecNode[]]>,
  reader: SchemaReader,
): UsageGraph {
  const { catalog, spec } = reader;
  const users = new Map(
    catalog.names().map((name) => [name, { operations: new Set<string>(), schemas: new Set<string>() }]),
  );
  const usersOfTargets = (node: SpecNode, kind: "other" | "schema") =>
    findNamedTargets(node, kind, spec).flatMap(
      (target) => users.get(catalog.nameOf(target.node) ?? catalog.nameOf(spec.followed(target.node)) ?? "") ?? [],
    );
  for (const [key, parts] of operations) {
    for (const part of parts) for (const entry of usersOfTargets(part, "other")) entry.operations.add(key);
  }
  for (const name of users.keys()) {
    const node = catalog.nodeOf(name);
    if (!node) continue;
    // An entry that stands for another file uses what that file uses.
    const written = catalog.nameOf(spec.followed(node)) === name ? spec.followed(node) : node;
    for (const entry of usersOfTargets(written, "schema")) entry.schemas.add(name);
  }
  return [...users].map(([name, entry]) => [name, [...entry.operations], [...entry.schemas]]);
}

export function usageIn(graph: UsageGraph, name: string): SchemaUsage {
  const users = new Map(graph.map(([schema, operations, schemas]) => [schema, { operations, schemas }]));
  const via = new Map<string, string>();
  const reached = new Set([name]);
  for (const schema of reached) {
    for (const key of users.get(schema)?.operations ?? []) if (!via.has(key)) via.set(key, schema);
    for (const user of users.get(schema)?.schemas ?? []) reached.add(user);
  }
  return {
    direct: users.get(name)?.operations ?? [],
    indirect: [...via].filter(([, schema]) => schema !== name).map(([key, schema]) => ({ key, via: schema })),
  };
}
