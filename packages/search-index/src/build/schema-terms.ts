import type { Schema } from "@speclens/openapi-api-model";
import type { TermIds, TermReader } from "./term-reader.js";

export interface SchemaTerms {
  /** The names of the top-level properties. */
  readonly names: TermIds;
  /** Their descriptions and values, and the names of the properties below them. */
  readonly details: TermIds;
  /** The name and description of the schema, or of the one that it wraps or lists. */
  readonly subject: TermIds;
  readonly description: string;
  readonly isList: boolean;
}

const MAX_PROPERTIES = 200;
const MAX_BRANCHES = 20;
/** Longer enums list countries, currencies or time zones. */
const MAX_VALUES = 20;
/** An object with few properties, such as `{data, nextPage}`, is an envelope around its subject. */
const MAX_ENVELOPE_PROPERTIES = 5;

function propertiesOf(schema: Schema): Schema["properties"] {
  const { properties, unions } = schema.items ?? schema;
  if (unions.length === 0) return properties.length > MAX_PROPERTIES ? properties.slice(0, MAX_PROPERTIES) : properties;
  const branches = unions.flatMap((union) => union.branches).slice(0, MAX_BRANCHES);
  return [...properties, ...branches.flatMap((branch) => branch.properties)].slice(0, MAX_PROPERTIES);
}

function subjectOf(schema: Schema): { subject: Schema; isList: boolean } {
  if (schema.items) return { subject: schema.items, isList: true };
  const members = schema.properties.length <= MAX_ENVELOPE_PROPERTIES ? schema.properties : [];
  const items = members.find((member) => member.schema.items?.name !== undefined)?.schema.items;
  return { subject: items ?? schema, isList: items !== undefined };
}

/** Reads the words of bodies and responses, once for each named schema. */
export class SchemaTermReader {
  readonly #terms: TermReader;
  readonly #inputs = new WeakMap<Schema, SchemaTerms>();
  readonly #outputs = new WeakMap<Schema, SchemaTerms>();

  constructor(terms: TermReader) {
    this.#terms = terms;
  }

  input({ definition }: Schema): SchemaTerms {
    let terms = this.#inputs.get(definition);
    if (!terms) {
      const writable = propertiesOf(definition).filter(({ schema }) => !schema.readOnly);
      const details = new Set<number>();
      for (const { schema } of writable) this.#addDetails(schema, details);
      terms = { ...this.#about(definition), names: this.#namesOf(writable), details: [...details], isList: false };
      this.#inputs.set(definition, terms);
    }
    return terms;
  }

  output({ definition }: Schema): SchemaTerms {
    let terms = this.#outputs.get(definition);
    if (!terms) {
      const { subject, isList } = subjectOf(definition);
      terms = { ...this.#about(subject.definition), names: this.#namesOf(propertiesOf(subject)), details: [], isList };
      this.#outputs.set(definition, terms);
    }
    return terms;
  }

  values({ enum: values }: Schema): TermIds {
    if (!values || values.length > MAX_VALUES) return [];
    return values.flatMap((value) => (typeof value === "string" ? this.#terms.readRepeated(value) : []));
  }

  #addDetails(schema: Schema, details: Set<number>): void {
    for (const id of this.#terms.readRepeated(schema.description ?? "")) details.add(id);
    for (const id of this.values(schema)) details.add(id);
    for (const id of this.#namesOf(propertiesOf(schema))) details.add(id);
  }

  #namesOf(properties: Schema["properties"]): TermIds {
    const ids: number[] = [];
    for (const { name } of properties) for (const id of this.#terms.readRepeated(name)) ids.push(id);
    return ids;
  }

  #about({ name = "", description = "" }: Schema): Pick<SchemaTerms, "subject" | "description"> {
    const subject = [...this.#terms.read(name, { joins: false }), ...this.#terms.readRepeated(description)];
    return { subject, description: description.slice(0, 300) };
  }
}
