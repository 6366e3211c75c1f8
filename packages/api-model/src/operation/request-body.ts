import { child, type SpecNode } from "@speclens/openapi-ref-resolver";
import type { Encoding, RequestBody } from "../types.js";
import { fieldsOf, isTrue, textOf, textsOf } from "../values.js";
import { NO_ENCODING, readContents } from "./contents.js";
import type { Context } from "./context.js";
import { type Declaration, withSiblings } from "./parameters.js";
import { readSerialization } from "./serialization.js";

/** Swagger 2's `consumes` or `produces`: the operation's list replaces the root's. */
export function swaggerMediaTypes(keyword: "consumes" | "produces", operation: SpecNode, { spec }: Context): string[] {
  return textsOf(fieldsOf(operation.value)[keyword] ?? spec.root(keyword).value);
}

function fromBodyParameter({ node, fields }: Declaration, consumes: string[], context: Context): RequestBody {
  const schema = context.schemas.inline([fields.schema === undefined ? node : child(node, "schema")]);
  const examples = Object.entries(fieldsOf(fields["x-examples"])).map(([name, value]) => ({ name, value }));
  const mediaTypes = consumes.length > 0 ? consumes : ["application/json"];
  return {
    required: isTrue(fields.required),
    description: textOf(fields.description),
    contents: mediaTypes.map((mediaType) => ({ mediaType, schema, isStream: false, examples, encoding: NO_ENCODING })),
    unresolved: undefined,
  };
}

function fromFormParameters(
  form: Declaration[],
  consumes: string[],
  operation: SpecNode,
  context: Context,
): RequestBody {
  const properties = Object.fromEntries(
    form.map(({ name, fields }) => [
      name,
      { ...fields, ...fieldsOf(fields.schema), required: isTrue(fields.required) },
    ]),
  );
  const schema = context.schemas.inline([{ ...child(operation, "formData"), value: { type: "object", properties } }]);
  const arrays = form.filter(({ fields }) => fields.type === "array");
  const encoding = new Map<string, Encoding>(
    arrays.map(({ name, fields }) => [
      name,
      { contentType: undefined, serialization: readSerialization(fields, "query") },
    ]),
  );
  const hasFile = form.some(({ fields }) => fields.type === "file");
  const declared = consumes.filter((type) => (hasFile ? /^multipart\//i : /^multipart\/|form-urlencoded/i).test(type));
  const implied = hasFile ? "multipart/form-data" : "application/x-www-form-urlencoded";
  return {
    required: form.some(({ fields }) => isTrue(fields.required)),
    description: undefined,
    contents: (declared.length > 0 ? declared : [implied]).map((mediaType) => ({
      mediaType,
      schema,
      isStream: false,
      examples: [],
      encoding,
    })),
    unresolved: undefined,
  };
}

export function readRequestBody(
  operation: SpecNode,
  declarations: readonly Declaration[],
  context: Context,
): RequestBody | undefined {
  const written = child(operation, "requestBody");
  if (written.value) {
    const target = context.spec.resolver.follow(written);
    if (target.kind === "missing") return { required: false, description: undefined, contents: [], unresolved: target };
    const fields = withSiblings(written, target.node);
    const contents = readContents(target.node, context);
    return {
      required: isTrue(fields.required),
      description: textOf(fields.description),
      contents,
      unresolved: undefined,
    };
  }
  const body = declarations.find((declaration) => declaration.in === "body");
  const form = declarations.filter((declaration) => declaration.in === "formdata");
  if (!body && form.length === 0) return undefined;
  const consumes = swaggerMediaTypes("consumes", operation, context);
  return body ? fromBodyParameter(body, consumes, context) : fromFormParameters(form, consumes, operation, context);
}
