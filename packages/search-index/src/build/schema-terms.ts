import { isObject } from "@speclens/openapi-api-model";
import type { Gist, Skimmer } from "./skim.js";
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

/** Longer enums list countries, currencies or time zones. */
const MAX_VALUES = 20;
/** An object with few properties, such as `{data, nextPage}`, is an envelope around its subject. */
const MAX_ENVELOPE_PROPERTIES = 5;

function remembered<T>(known: Map<Gist, T>, gist: Gist, compute: () => T): T {
  // Only a named schema can come up again.
  if (gist.name === "") return compute();
  if (!known.has(gist)) known.set(gist, compute());
  return known.get(gist) as T;
}

/** Reads the words of bodies and responses, once for each named schema. */
export class SchemaTermReader {
  readonly #skimmer: Skimmer;
  readonly #terms: TermReader;
  readonly #inputs = new Map<Gist, SchemaTerms>();
  readonly #outputs = new Map<Gist, SchemaTerms>();
  readonly #names = new Map<Gist, TermIds>();

  constructor(skimmer: Skimmer, terms: TermReader) {
    this.#skimmer = skimmer;
    this.#terms = terms;
  }

  input(body: Gist): SchemaTerms {
    return remembered(this.#inputs, body, () => {
      const properties = body.properties.filter(({ value }) => !(isObject(value) && value.readOnly === true));
      const details = new Set<number>();
      const add = (id: number) => details.add(id);
      for (const { value, base } of properties) {
        const property = this.#skimmer.schema(value, base);
        this.#terms.readStart(property.description).forEach(add);
        this.values(property.values).forEach(add);
        this.#namesOf(property).forEach(add);
      }
      return this.#termsOf({ ...body, properties }, [...details], false);
    });
  }

  output(response: Gist): SchemaTerms {
    return remembered(this.#outputs, response, () => {
      const isSmall = !response.isList && response.properties.length <= MAX_ENVELOPE_PROPERTIES;
      const members = isSmall ? response.properties.map(({ value, base }) => this.#skimmer.schema(value, base)) : [];
      const subject = members.find(({ isList, properties }) => isList && properties.length > 0) ?? response;
      return this.#termsOf(subject, [], subject.isList);
    });
  }

  values(values: readonly unknown[]): TermIds {
    if (values.length === 0 || values.length > MAX_VALUES) return [];
    return this.#terms.readEach(values);
  }

  #namesOf(gist: Gist): TermIds {
    return remembered(this.#names, gist, () => this.#terms.readEach(gist.properties.map(({ name }) => name)));
  }

  #termsOf(gist: Gist, details: TermIds, isList: boolean): SchemaTerms {
    const { name, description } = gist;
    const subject = this.#terms.readStart(name).concat(this.#terms.readStart(description));
    return { names: this.#namesOf(gist), details, subject, description: description.slice(0, 300), isList };
  }
}
