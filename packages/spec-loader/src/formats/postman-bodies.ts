import { isObject, type JsonObject } from "@speclens/openapi-api-model";

const valuesOf = (value: unknown): JsonObject[] => (isObject(value) ? Object.values(value).filter(isObject) : []);

/** The shape that an example shows. It cannot tell what is required, or a whole number from any other. */
function schemaOf(example: unknown): JsonObject {
  if (example === null) return {};
  if (Array.isArray(example)) return { type: "array", items: example.length > 0 ? schemaOf(example[0]) : {} };
  if (!isObject(example)) return { type: typeof example };
  const properties = Object.entries(example).map(([name, value]) => [name, schemaOf(value)]);
  return { type: "object", properties: Object.fromEntries(properties) };
}

function describeBody({ content }: JsonObject): void {
  const media = isObject(content) ? content["application/json"] : undefined;
  if (!isObject(media) || !isObject(media.schema)) return;
  const example = isObject(media.examples) ? media.examples.default : media.schema.example;
  if (example === undefined) return;
  // The converter wraps a saved response that is no JSON as `rawContent`.
  const isJson = !(isObject(example) && "rawContent" in example);
  Object.assign(
    media,
    { examples: undefined },
    isJson ? { schema: schemaOf(example), example } : { schema: undefined },
  );
}

/** The converter leaves JSON requests without fields, and calls every saved response a string. This mends both. */
export function describeBodies({ paths }: JsonObject): void {
  for (const { requestBody, responses } of valuesOf(paths).flatMap(valuesOf)) {
    for (const body of [...valuesOf({ requestBody }), ...valuesOf(responses)]) describeBody(body);
  }
}
