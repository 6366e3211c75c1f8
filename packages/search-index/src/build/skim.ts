import { type Api, fieldsOf, isObject, type Operation, type SpecNode } from "@speclens/openapi-api-model";

// An index needs the words of every schema, but not their exact structure. Skimming the spec's JSON for them
// takes a third of the time that the model's merged schemas do.

/** A value, and the nearest place above it, which its references are relative to. */
export interface Written {
  readonly value: unknown;
  readonly base: SpecNode;
}

/** A schema together with those that it refers to, combines or lists. */
export interface Gist {
  name: string;
  description: string;
  isList: boolean;
  values: readonly unknown[];
  readonly properties: (Written & { readonly name: string })[];
}

export interface Skimmed {
  readonly parameters: { name: string; description: string; values: readonly unknown[] }[];
  body: Gist | undefined;
  bodyDescription: string;
  response: Gist | undefined;
}

const COMBINERS = ["allOf", "oneOf", "anyOf"];
const MAX_PROPERTIES = 200;
const MAX_DEPTH = 30;
const NO_VALUES: readonly unknown[] = [];

const textOf = (value: unknown) => (typeof value === "string" ? value : "");
const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : NO_VALUES);

export class Skimmer {
  readonly #resolver: Api["resolver"];
  readonly #referenced = new Map<string, Gist>();

  constructor({ resolver }: Api) {
    this.#resolver = resolver;
  }

  operation({ node, pathItem, isWebhook }: Operation): Skimmed {
    const skimmed: Skimmed = { parameters: [], body: undefined, bodyDescription: "", response: undefined };
    const { requestBody, responses } = fieldsOf(node.value);
    // Payloads can be half of a spec's bytes, and a webhook is looked for by its event.
    if (isWebhook) return { ...skimmed, bodyDescription: textOf(fieldsOf(requestBody).description) };
    for (const owner of [pathItem, node]) {
      const list = this.#follow(fieldsOf(owner.value).parameters, owner);
      for (const parameter of listOf(list.value)) this.#addParameter(this.#follow(parameter, list.base), skimmed);
    }
    if (requestBody) this.#addBody(this.#follow(requestBody, node), skimmed);
    const { value, base } = this.#follow(responses, node);
    const success = Object.keys(fieldsOf(value)).find((status) => status.startsWith("2")) ?? "default";
    skimmed.response = this.#contentOf(this.#follow(fieldsOf(value)[success], base));
    return skimmed;
  }

  schema(value: unknown, base: SpecNode, depth = 0): Gist {
    const fields = fieldsOf(depth < MAX_DEPTH ? value : undefined);
    const target = typeof fields.$ref === "string" ? this.#target(fields.$ref, base, depth) : undefined;
    if (target && fields.description === undefined && fields.properties === undefined) return target;
    const description = textOf(fields.description);
    const gist: Gist = { name: "", description, isList: false, values: listOf(fields.enum), properties: [] };
    if (isObject(fields.properties)) {
      for (const name of Object.keys(fields.properties).slice(0, MAX_PROPERTIES)) {
        gist.properties.push({ name, value: fields.properties[name], base });
      }
    }
    if (target) merge(gist, target);
    if (fields.items) merge(gist, this.schema(fields.items, base, depth + 1), true);
    for (const combiner of COMBINERS) {
      for (const member of listOf(fields[combiner])) merge(gist, this.schema(member, base, depth + 1));
    }
    return gist;
  }

  #target(ref: string, base: SpecNode, depth: number): Gist | undefined {
    const target = this.#resolver.resolve(ref, base);
    if (target.kind === "missing") return undefined;
    let gist = this.#referenced.get(target.id);
    if (!gist) {
      // A schema that combines itself finds this empty one.
      this.#referenced.set(target.id, this.schema(undefined, base));
      gist = { ...this.schema(target.node.value, target.node, depth + 1), name: target.node.pointer.at(-1) ?? "" };
      this.#referenced.set(target.id, gist);
    }
    return gist;
  }

  #follow(value: unknown, base: SpecNode): Written {
    const { $ref } = fieldsOf(value);
    if (typeof $ref !== "string") return { value, base };
    const first = this.#resolver.resolve($ref, base);
    const target = first.kind === "found" ? this.#resolver.follow(first.node) : first;
    return target.kind === "found" ? { value: target.node.value, base: target.node } : { value: undefined, base };
  }

  #addParameter(parameter: Written, skimmed: Skimmed): void {
    const { name, in: location, description, schema, enum: values } = fieldsOf(parameter.value);
    if (location === "body") this.#addBody(parameter, skimmed);
    else if (location !== "path") {
      const all = listOf(values ?? fieldsOf(this.#follow(schema, parameter.base).value).enum);
      skimmed.parameters.push({ name: textOf(name), description: textOf(description), values: all });
    }
  }

  #addBody(body: Written, skimmed: Skimmed): void {
    skimmed.body = this.#contentOf(body);
    skimmed.bodyDescription = textOf(fieldsOf(body.value).description);
  }

  /** The first schema of a body or a response, which Swagger 2 writes without `content` around it. */
  #contentOf({ value, base }: Written): Gist | undefined {
    for (const media of [value, ...Object.values(fieldsOf(fieldsOf(value).content))]) {
      const { schema, itemSchema } = fieldsOf(media);
      if (schema ?? itemSchema) return this.schema(schema ?? itemSchema, base);
    }
    return undefined;
  }
}

function merge(gist: Gist, part: Gist, isItem = false): void {
  // What a parent says about itself is not about a child that adds properties.
  if (gist.properties.length === 0) {
    gist.name ||= part.name;
    gist.description ||= part.description;
  } else if (part.name === "") gist.description = part.description || gist.description;
  gist.isList ||= isItem || part.isList;
  if (gist.values.length === 0) gist.values = part.values;
  gist.properties.push(...part.properties.slice(0, MAX_PROPERTIES - gist.properties.length));
}
