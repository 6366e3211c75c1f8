import { child, children, idOf, isObject, keyOf, refOf, type SpecNode } from "@speclens/openapi-ref-resolver";
import type { Condition, Property, Schema, Union } from "../schema-types.js";
import { fieldsOf, textsOf } from "../values.js";
import { branchesOf, type Flattened, isRealUnion, type Part, UNION_KEYWORDS } from "./flatten.js";
import type { SchemaReader } from "./schema-reader.js";

// The keywords that hold subschemas, merged over a schema's parts.

export type Structure = Pick<
  Schema,
  | "properties"
  | "required"
  | "additionalProperties"
  | "patternProperties"
  | "propertyNames"
  | "prefixItems"
  | "items"
  | "contains"
  | "contentSchema"
  | "unions"
  | "not"
  | "conditions"
>;

const STRUCTURAL_KEYWORDS = [
  "properties",
  "additionalProperties",
  "unevaluatedProperties",
  "patternProperties",
  "propertyNames",
  "items",
  "prefixItems",
  "contains",
  "contentSchema",
  "discriminator",
  "not",
  "if",
  "dependentSchemas",
  "enum",
  "const",
];

/** Whether a part says more about a value's shape than the reference beside it. */
export function addsStructure(part: Part): boolean {
  const { fields } = part;
  return (
    STRUCTURAL_KEYWORDS.some((keyword) => fields[keyword] !== undefined) ||
    (Array.isArray(fields.required) && fields.required.length > 0) ||
    UNION_KEYWORDS.some((keyword) => isRealUnion(part, keyword))
  );
}

const listedIds = new WeakMap<SpecNode, ReadonlySet<string>>();

/** The ids of the other schemas that a part's unions refer to. Kept, since each of them may ask. */
function idsListedBy(part: Part, reader: SchemaReader): ReadonlySet<string> {
  const known = listedIds.get(part.node);
  if (known) return known;
  const ids = new Set<string>();
  for (const branch of UNION_KEYWORDS.flatMap((keyword) => branchesOf(part, keyword))) {
    const ref = refOf(branch.value);
    const target = ref === undefined ? undefined : reader.spec.resolver.resolve(ref, branch);
    if (target?.kind === "found") ids.add(target.id);
  }
  ids.delete(idOf(part.node));
  listedIds.set(part.node, ids);
  return ids;
}

/** Whether a part's union lists the very schema being read: a subtype that extends its parent. */
export function listsSelf(part: Part, selfId: string, flat: Flattened, reader: SchemaReader): boolean {
  const listed = idsListedBy(part, reader);
  return [selfId, ...(flat.reached ?? [])].some((id) => listed.has(id));
}

type Member = readonly [node: SpecNode, part: Part];

class StructureReader {
  readonly #reader: SchemaReader;
  readonly #parts: readonly Part[];

  constructor(reader: SchemaReader, parts: readonly Part[]) {
    this.#reader = reader;
    this.#parts = parts;
  }

  /** What a reference brought in is shared, so that a cycle comes back to the same object. */
  schemaOf(members: readonly Member[]): Schema {
    const nodes = members.map(([node]) => node);
    return members.some(([, part]) => part.distance > 0) ? this.#reader.shared(nodes) : this.#reader.inline(nodes);
  }

  /** One keyword's schema, from every part that has it. */
  merged(...keywords: string[]): Schema | undefined {
    const members: Member[] = [];
    for (const part of this.#parts) {
      const keyword = keywords.find((name) => isObject(part.fields[name]) || typeof part.fields[name] === "boolean");
      if (keyword) members.push([child(part.node, keyword), part]);
    }
    return members.length > 0 ? this.schemaOf(members) : undefined;
  }

  byName(keyword: string): Map<string, Member[]> {
    const named = new Map<string, Member[]>();
    for (const part of this.#parts) {
      if (!isObject(part.fields[keyword])) continue;
      for (const node of this.#reader.spec.members(part.node, keyword)) {
        const members = named.get(keyOf(node));
        if (members) members.push([node, part]);
        else named.set(keyOf(node), [[node, part]]);
      }
    }
    return named;
  }

  properties(): { properties: Property[]; required: string[] } {
    const required = new Set(
      this.#parts.flatMap(({ fields }) => (Array.isArray(fields.required) ? textsOf(fields.required) : [])),
    );
    const properties = [...this.byName("properties")].map(([name, members]) => {
      // JSON Schema draft 3 put `required: true` on the property, and people still do.
      if (members.some(([node]) => fieldsOf(node.value).required === true)) required.add(name);
      return { name, required: required.has(name), schema: this.schemaOf(members) };
    });
    return { properties, required: [...required] };
  }

  additionalProperties(): Schema | boolean | undefined {
    const values = this.#parts.map(({ fields }) => fields.additionalProperties ?? fields.unevaluatedProperties);
    if (values.some((value) => isObject(value) && Object.keys(value).length > 0)) {
      return this.merged("additionalProperties", "unevaluatedProperties");
    }
    const last = values.findLast((value) => value !== undefined);
    return last === undefined ? undefined : last !== false;
  }

  /** Before 2020-12 a tuple was a list under `items`. A list of one is a slip for that one schema. */
  arrayItems(): Pick<Structure, "prefixItems" | "items"> {
    const part = this.#parts.findLast(({ fields }) => Array.isArray(fields.prefixItems ?? fields.items));
    if (!part) return { prefixItems: [], items: this.merged("items", "unevaluatedItems") };
    const keyword = Array.isArray(part.fields.prefixItems) ? "prefixItems" : "items";
    const positions = children(child(part.node, keyword)).map((node) => this.schemaOf([[node, part]]));
    const items = this.merged("items", "additionalItems", "unevaluatedItems");
    const isSlip = keyword === "items" && positions.length === 1 && !items;
    return isSlip ? { prefixItems: [], items: positions[0] } : { prefixItems: positions, items };
  }

  conditions(): Condition[] {
    return this.#parts
      .filter(({ fields }) => isObject(fields.if))
      .map((part) => {
        const at = (keyword: string) => this.schemaOf([[child(part.node, keyword), part]]);
        const branch = (keyword: string) => (part.fields[keyword] === undefined ? undefined : at(keyword));
        return { if: at("if"), whenTrue: branch("then"), whenFalse: branch("else") };
      });
  }

  /** Before draft 2019-09 these stood under `dependencies`, among lists of names. */
  dependentSchemas(): Condition[] {
    return [...this.byName("dependentSchemas"), ...this.byName("dependencies")].flatMap(([name, members]) => {
      const node = members[0]?.[0];
      if (!node || Array.isArray(node.value)) return [];
      const isPresent = this.#reader.inline([{ ...child(node, "(present)"), value: { required: [name] } }]);
      return { if: isPresent, whenTrue: this.schemaOf(members), whenFalse: undefined };
    });
  }
}

/** Most schemas are scalars, and they all share this. */
const NO_STRUCTURE: Structure = {
  properties: [],
  required: [],
  prefixItems: [],
  items: undefined,
  additionalProperties: undefined,
  patternProperties: [],
  propertyNames: undefined,
  contains: undefined,
  contentSchema: undefined,
  unions: [],
  not: undefined,
  conditions: [],
};

const SHAPING_KEYWORDS = new Set([
  ...STRUCTURAL_KEYWORDS,
  ...UNION_KEYWORDS,
  "required",
  "additionalItems",
  "unevaluatedItems",
  "dependencies",
]);

const hasShape = ({ fields }: Part) => Object.keys(fields).some((key) => key !== "enum" && SHAPING_KEYWORDS.has(key));

export function readStructure(flat: Flattened, selfId: () => string, reader: SchemaReader): Structure {
  if (!flat.parts.some(hasShape)) return NO_STRUCTURE;
  const read = new StructureReader(reader, flat.parts);
  const unions: Union[] = [];
  for (const part of flat.parts) {
    for (const keyword of UNION_KEYWORDS) {
      if (!isRealUnion(part, keyword) || listsSelf(part, selfId(), flat, reader)) continue;
      unions.push({ keyword, branches: branchesOf(part, keyword).map((node) => read.schemaOf([[node, part]])) });
    }
  }
  const negated = flat.parts.findLast(({ fields }) => isObject(fields.not));
  const { properties, required } = read.properties();
  const { prefixItems, items } = read.arrayItems();
  return {
    properties,
    required,
    prefixItems,
    items,
    additionalProperties: read.additionalProperties(),
    patternProperties: [...read.byName("patternProperties")].map(([pattern, members]) => ({
      pattern,
      schema: read.schemaOf(members),
    })),
    propertyNames: read.merged("propertyNames"),
    contains: read.merged("contains"),
    contentSchema: read.merged("contentSchema"),
    unions,
    not: negated && read.schemaOf([[child(negated.node, "not"), negated]]),
    conditions: [...read.conditions(), ...read.dependentSchemas()],
  };
}
