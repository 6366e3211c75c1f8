import type { RequestInput } from "@speclens/openapi-api-caller";
import type { Operation, Schema } from "@speclens/openapi-api-model";

interface Reason {
  readonly label: string;
  /** What was said against the request. */
  readonly objection: RegExp;
  /** What the operation must have for that to be the reason. */
  holds(operation: Operation, body: Schema | undefined, contentType: string): boolean;
}

const isStructured = ({ types }: Schema) => types.includes("array") || types.includes("object");

function requiresItself(schema: Schema, above: readonly Schema[] = []): boolean {
  if (above.includes(schema.definition)) return true;
  return schema.properties.some((each) => each.required && requiresItself(each.schema, [...above, schema.definition]));
}

const REASONS: readonly Reason[] = [
  {
    label: "Prism cannot read a list or object in a path, a delimited object, or objects in a header",
    objection: /Prism crashed|header parameter \S+ must be object/,
    holds: ({ parameters }) =>
      parameters.some(
        ({ in: place, style, schema }) => isStructured(schema) && (place !== "query" || /Delimited/.test(style)),
      ),
  },
  {
    label: "Prism cannot read a list or object in a multipart body",
    objection: /Prism crashed|must be (array|object)|Reserved characters/,
    holds: (_, body, type) =>
      type.startsWith("multipart/") && Boolean(body?.properties.some((each) => isStructured(each.schema))),
  },
  { label: "Prism does not parse XML", objection: /body must be object/, holds: (_, __, type) => type.endsWith("xml") },
  {
    label: "No request can fit: the schema requires itself",
    objection: /Nothing was sent/,
    holds: (_, body) => body !== undefined && requiresItself(body),
  },
  {
    label: "No request can fit: `allOf` asks for a string and an integer at once",
    objection: /must be string/,
    holds: ({ node }) => JSON.stringify(node.value).includes('"allOf":[{"type":"string"},{"type":"integer"}]'),
  },
  {
    label: "No request can fit: two schemes need the `Authorization` header",
    objection: /^HTTP 401/,
    holds: ({ security }) =>
      security.length > 0 && security.every((all) => all.filter(({ scheme }) => scheme.type !== "apiKey").length > 1),
  },
];

/** Why a request was rejected through no fault of its own, if that is known. */
export function explainRejection(operation: Operation, { contentType = "" }: RequestInput, objection: string) {
  const body = operation.requestBody?.contents.find(({ mediaType }) => mediaType === contentType)?.schema;
  return REASONS.find((reason) => reason.objection.test(objection) && reason.holds(operation, body, contentType))
    ?.label;
}
