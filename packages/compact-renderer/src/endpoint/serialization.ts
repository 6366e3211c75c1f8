import {
  type Content,
  defaultStyle,
  type Parameter,
  type Property,
  type Schema,
  type Serialization,
} from "@speclens/openapi-api-model";
import { entry, type Facts } from "../blocks.js";
import { fixed, type Row } from "../schema/draft.js";

const BRACKETS = "a[b][0][c]=v";
const JOINED: Partial<Record<Serialization["style"], string>> = {
  form: "a,b",
  spaceDelimited: "a%20b",
  pipeDelimited: "a|b",
  tabDelimited: "a%09b",
};

function isNested(schema: Schema): boolean {
  const isCompound = ({ types }: Schema) => types.includes("object") || types.includes("array");
  return isCompound(schema) || schema.unions.some(({ branches }) => branches.some(isCompound));
}

/** What departs from the defaults, with a sample where the names alone would send a reader to the specification. */
function styleFacts({ style, explode, allowReserved }: Serialization, usual: string, schema: Schema): Facts {
  const reserved = allowReserved && { allowReserved };
  if (!isNested(schema) && style !== "matrix" && style !== "label") return { ...reserved };
  if (style === "deepObject") return { style, ...reserved };
  const joined = !explode && schema.types.includes("array") && JOINED[style];
  return {
    ...(style !== usual && { style }),
    ...(explode !== (style === "form" || style === "cookie") && { explode }),
    ...(joined && { "sent as": joined }),
    ...reserved,
  };
}

export function parameterFacts(parameter: Parameter): Facts {
  return {
    ...(parameter.mediaType
      ? { content: parameter.mediaType }
      : styleFacts(parameter, defaultStyle(parameter.in), parameter.schema)),
    ...(parameter.allowEmptyValue && { allowEmptyValue: true }),
    ...(parameter.spansSlashes && { "may hold slashes": true }),
    ...(parameter.deprecated && { deprecated: true }),
  };
}

/** How a form's nested values are written: one line for the usual way, and facts for the fields that differ. */
export function formEncoding(content: Content): { rows: Row[]; factsOf(property: Property): Facts | undefined } {
  const isUrlEncoded = /^application\/x-www-form-urlencoded/i.test(content.mediaType);
  const isForm = isUrlEncoded || /^multipart\//i.test(content.mediaType);
  const nested = isForm ? (content.schema?.properties ?? []).filter(({ schema }) => isNested(schema)) : [];
  const encodingOf = ({ name }: Property) => content.encoding.get(name);
  const usesBrackets =
    nested.length > 0 && nested.every((property) => encodingOf(property)?.serialization?.style === "deepObject");
  const usesDefault = nested.some((property) => !encodingOf(property)?.serialization);
  const usual = usesBrackets
    ? `nested values as ${BRACKETS}`
    : usesDefault && `an object is sent as JSON, an array as one ${isUrlEncoded ? "pair" : "part"} per item`;
  return {
    rows: usual ? [fixed(entry("(encoding)", usual))] : [],
    factsOf(property) {
      const { contentType, serialization } = (isForm && encodingOf(property)) || {};
      const style = serialization && !usesBrackets ? styleFacts(serialization, "form", property.schema) : {};
      const isRepeated = serialization?.style === "form" && serialization.explode && isNested(property.schema);
      return {
        ...(contentType && { contentType }),
        ...style,
        ...(style.style === "deepObject" && { "sent as": BRACKETS }),
        ...(isRepeated && { "sent as": "one pair per item or key" }),
      };
    },
  };
}
