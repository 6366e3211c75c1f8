import { apiFromDocument, createApi, createMemoryStore, isLookupError } from "../src/index.js";

export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const json = (schema) => ({ content: { "application/json": { schema } } });
export const returning = (schema) => ({ responses: { 200: json(schema) } });

export const withSchemas = (schemas, paths = {}) =>
  apiFromDocument({ openapi: "3.1.0", paths, components: { schemas } });

/** An API from keys such as `GET /pets`, each with an optional operation object. */
export function withEndpoints(endpoints, root = {}) {
  const paths = {};
  for (const endpoint of endpoints) {
    const [key, operation = {}] = [endpoint].flat();
    const [, method, path] = /^(\S+) (.*)$/.exec(key);
    paths[path] = { ...paths[path], [method.toLowerCase()]: operation };
  }
  return apiFromDocument({ openapi: "3.1.0", paths, ...root });
}

/** An API of several files. The first is the root. */
export function withFiles(files, options = {}) {
  const documents = new Map(Object.entries(files).map(([name, value]) => [`file:///specs/${name}`, value]));
  return createApi(createMemoryStore([...documents.keys()][0], documents), options);
}

/** What a lookup gives, or the code and message of its LookupError. */
export function outcome(lookUp) {
  try {
    return lookUp();
  } catch (error) {
    if (!isLookupError(error)) throw error;
    return `${error.code}: ${error.message}`;
  }
}

/** A schema's structure on one line. Named schemas below the top are given by name. */
export function sketch(schema, isTop = true) {
  const inner = (each) => sketch(each, false);
  const nullable = schema.nullable ? "|null" : "";
  if (!isTop && schema.name) return schema.name + nullable;
  if (schema.isNever) return "never";
  const members = schema.properties.map((each) => `${each.name}${each.required ? "" : "?"}: ${inner(each.schema)}`);
  const parts = [
    schema.enum ? `enum(${schema.enum.join(",")})` : schema.types.join("|"),
    members.length > 0 && `{${members.join(", ")}}`,
    schema.prefixItems.length > 0 && `[${schema.prefixItems.map(inner).join(", ")}]`,
    schema.items && `<${inner(schema.items)}>`,
    ...schema.unions.map(({ keyword, branches }) => `${keyword}(${branches.map(inner).join(", ")})`),
    ...schema.unresolved.map((each) => `unresolved(${each.ref})`),
  ];
  return (parts.filter(Boolean).join(" ") || "any") + nullable;
}
