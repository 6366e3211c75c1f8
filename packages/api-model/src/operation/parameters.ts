import {
  child,
  children,
  type JsonObject,
  refOf,
  type SpecNode,
  type Unresolved,
} from "@speclens/openapi-ref-resolver";
import { parseTemplate, splitPathKey } from "../path-template.js";
import type { Parameter, ParameterLocation } from "../types.js";
import { fieldsOf, isTrue, textOf } from "../values.js";
import { readContents, readExamples } from "./contents.js";
import type { Context } from "./context.js";
import { readSerialization } from "./serialization.js";

const LOCATIONS: readonly ParameterLocation[] = ["path", "query", "querystring", "header", "cookie"];

/** A parameter object, before it is known to be a parameter or, in Swagger 2, part of the body. */
export interface Declaration {
  readonly name: string;
  readonly in: string;
  readonly node: SpecNode;
  readonly fields: JsonObject;
}

/** The target's fields under those written beside the reference, where 3.1 allows a description. */
export function withSiblings(written: SpecNode, target: SpecNode): JsonObject {
  const fields = fieldsOf(target.value);
  const { $ref: _, ...siblings } = written === target ? {} : fieldsOf(written.value);
  return Object.keys(siblings).length > 0 ? { ...fields, ...siblings } : fields;
}

/** Later lists replace a parameter of the same name and location in earlier ones. */
export function declareParameters(
  owners: readonly SpecNode[],
  { spec }: Context,
): { declarations: Declaration[]; unresolved: Unresolved[] } {
  const declarations = new Map<string, Declaration>();
  const unresolved: Unresolved[] = [];
  for (const owner of owners) {
    const list = spec.member(owner, "parameters");
    for (const written of refOf(list.value) === undefined ? children(list) : [list]) {
      const target = spec.resolver.follow(written);
      if (target.kind === "missing") {
        unresolved.push(target);
        continue;
      }
      const fields = withSiblings(written, target.node);
      const location = textOf(fields.in)?.toLowerCase() ?? "query";
      const name = textOf(fields.name) ?? (location === "body" ? "body" : undefined);
      if (name === undefined) continue;
      const key = `${location} ${location === "header" ? name.toLowerCase() : location === "body" ? "" : name}`;
      declarations.set(key, { name, in: location, node: target.node, fields });
    }
  }
  return { declarations: [...declarations.values()], unresolved };
}

/** Reads a parameter, or a response's header, which has the same fields. */
export function readParameter({ name, in: written, node, fields }: Declaration, context: Context): Parameter {
  const location = LOCATIONS.find((known) => known === written) ?? "query";
  const content = fields.content === undefined ? undefined : readContents(node, context)[0];
  // Swagger 2 writes the schema's keywords on the parameter itself.
  const schema =
    content?.schema ?? context.schemas.inline([fields.schema === undefined ? node : child(node, "schema")]);
  const { style, explode, allowReserved } = readSerialization(fields, location);
  const spansSlashes = isTrue(fields["x-multi-segment"]) || isTrue(fields["x-ms-skip-url-encoding"]) || allowReserved;
  return {
    name,
    in: location,
    required: location === "path" || isTrue(fields.required),
    deprecated: isTrue(fields.deprecated),
    description: textOf(fields.description),
    schema,
    example:
      fields.example ?? fields["x-example"] ?? (fields.examples ? readExamples(node, context)[0]?.value : undefined),
    mediaType: content?.mediaType,
    allowEmptyValue: location === "query" && isTrue(fields.allowEmptyValue),
    spansSlashes: location === "path" && spansSlashes,
    style,
    explode,
    allowReserved,
  };
}

/** Settles the declared parameters against the variables of the path key. */
export function withTemplateVariables(
  declared: readonly Parameter[],
  pathKey: string,
  operation: SpecNode,
  context: Context,
): Parameter[] {
  const parameters = [...declared];
  const { path, query } = splitPathKey(pathKey);
  const inPath = parseTemplate(path);
  for (const variable of [...inPath, ...parseTemplate(query)]) {
    if (typeof variable === "string") continue;
    const { name, spansSlashes } = variable;
    const isInPath = inPath.includes(variable);
    const index = parameters.findIndex(
      (known) => known.name.replace(/^[+*]|[+*]$/g, "") === name && (known.in === "path" || !isInPath),
    );
    const known = parameters[index];
    if (known) {
      if (spansSlashes) parameters[index] = { ...known, name, spansSlashes };
      continue;
    }
    const fields = { type: "string" };
    const node = { ...child(operation, `{${name}}`), value: fields };
    parameters.push({ ...readParameter({ name, in: "path", node, fields }, context), spansSlashes });
  }
  return parameters;
}
