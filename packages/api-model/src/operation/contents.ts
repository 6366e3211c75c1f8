import { child, isObject, keyOf, refOf, type SpecNode } from "@speclens/openapi-ref-resolver";
import type { Content, Encoding } from "../types.js";
import { fieldsOf, textOf } from "../values.js";
import type { Context } from "./context.js";
import { readSerialization } from "./serialization.js";

export const NO_ENCODING: Content["encoding"] = new Map();

export function readExamples(owner: SpecNode, { spec }: Context): Content["examples"] {
  const { example } = fieldsOf(owner.value);
  const named = spec.members(owner, "examples").map((node) => {
    const fields = fieldsOf(spec.followed(node).value);
    return { name: keyOf(node), value: fields.value ?? fields.dataValue ?? fields.serializedValue };
  });
  return [{ name: "example", value: example }, ...named].filter(({ value }) => value !== undefined);
}

function readEncoding(media: SpecNode, { spec }: Context): Content["encoding"] {
  if (!isObject(fieldsOf(media.value).encoding)) return NO_ENCODING;
  return new Map(
    spec.members(media, "encoding").map((node): [string, Encoding] => {
      const fields = fieldsOf(node.value);
      const isStyled = (fields.style ?? fields.explode ?? fields.allowReserved) !== undefined;
      const serialization = isStyled ? readSerialization(fields, "query") : undefined;
      return [keyOf(node), { contentType: textOf(fields.contentType), serialization }];
    }),
  );
}

/** OpenAPI 3's `content`, of a body, a response or a parameter. */
export function readContents(owner: SpecNode, context: Context): Content[] {
  return context.spec.members(owner, "content").map((written) => {
    const media = context.spec.followed(written);
    const fields = fieldsOf(media.value);
    const isStream = fields.itemSchema !== undefined;
    // A reference that is still there leads nowhere, and as a schema it says so.
    const schema = refOf(media.value) === undefined ? child(media, isStream ? "itemSchema" : "schema") : media;
    return {
      mediaType: keyOf(written),
      schema: (schema.value ?? undefined) === undefined ? undefined : context.schemas.inline([schema]),
      isStream,
      get examples() {
        return readExamples(media, context);
      },
      encoding: readEncoding(media, context),
    };
  });
}
