import { idOf, type SpecNode } from "@speclens/openapi-ref-resolver";
import type { Schema } from "../schema-types.js";
import type { SpecReader } from "../spec-reader.js";
import { MergedSchema } from "./merged-schema.js";
import type { SchemaCatalog } from "./schema-catalog.js";

/** Makes the schemas of one API, and keeps those that references lead to. */
export class SchemaReader {
  readonly spec: SpecReader;
  readonly catalog: SchemaCatalog;
  readonly #shared = new Map<string, MergedSchema>();

  constructor(spec: SpecReader, catalog: SchemaCatalog) {
    this.spec = spec;
    this.catalog = catalog;
  }

  /** A schema that only its owner can reach. */
  inline(nodes: readonly SpecNode[]): Schema {
    return new MergedSchema(this, nodes, false);
  }

  shared(nodes: readonly SpecNode[]): MergedSchema {
    const places = nodes.map((node) => this.catalog.canonical(node));
    const id = places.map(idOf).join(" ");
    let schema = this.#shared.get(id);
    if (!schema) {
      schema = new MergedSchema(this, places, true);
      this.#shared.set(id, schema);
    }
    return schema;
  }

  subtypesOf({ name }: Schema): Schema[] {
    const names = name === undefined ? [] : this.catalog.subtypesOf(name);
    return names.flatMap((subtype) => this.catalog.nodeOf(subtype) ?? []).map((node) => this.shared([node]));
  }
}
