import { basename } from "node:path";
import type { Content, JsonObject, Schema } from "@speclens/openapi-api-model";
import { lookup } from "mrmime";
import { type Finding, unsafe } from "../check/finding.js";
import { listOf, pathTo, textOf } from "../values.js";
import { textsOf } from "./form.js";
import { hasControls } from "./headers.js";
import type { Part } from "./http-request.js";
import { verbatim } from "./percent.js";
import { toPairs } from "./styles.js";

export const BINARY = "application/octet-stream";

export function holdsFile(schema: Schema | undefined): boolean {
  const isFile = (each: Schema | undefined) =>
    each?.format === "binary" || (each?.constraints.contentMediaType !== undefined && each.types.length === 0);
  return isFile(schema) || isFile(schema?.items);
}

/** An encoding's `contentType` may be a list or a range, and then settles nothing. */
function declaredType(content: Content | undefined, name: string): string | undefined {
  const type = content?.encoding.get(name)?.contentType;
  return type === undefined || /[*,]/.test(type) ? undefined : type;
}

function fieldParts(name: string, value: unknown, content: Content | undefined): Part[] {
  const encoding = content?.encoding.get(name);
  const contentType = declaredType(content, name);
  if (holdsFile(content?.schema?.properties.find((property) => property.name === name)?.schema)) {
    return listOf(value).map((item) => ({
      name,
      text: textOf(item),
      filename: name,
      contentType: contentType ?? BINARY,
    }));
  }
  if (encoding?.serialization) {
    return toPairs(name, value, encoding.serialization, verbatim).map(([key, text]) => ({ name: key, text }));
  }
  const isJson = listOf(value).some((item) => typeof item === "object" && item !== null);
  return textsOf(value, encoding).map((text) => ({
    name,
    text,
    contentType: contentType ?? (isJson ? "application/json" : undefined),
  }));
}

/** Files come last, since some servers stop reading fields at the first file. */
export function buildParts(
  fields: JsonObject,
  files: Readonly<Record<string, string | readonly string[]>>,
  content: Content | undefined,
): Part[] {
  const texts = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined || Object.hasOwn(files, name) ? [] : fieldParts(name, value, content),
  );
  const uploads = Object.entries(files).flatMap(([name, paths]) =>
    listOf(paths).map((file) => {
      const contentType = declaredType(content, name) ?? lookup(file) ?? BINARY;
      return { name, file, filename: basename(file), contentType };
    }),
  );
  return [...texts, ...uploads];
}

/** A part's name and type end up in its headers, and in an option of curl that has a syntax of its own. */
export function checkParts(parts: readonly Part[]): Finding[] {
  return parts.flatMap(({ name, filename = "", contentType = "text/plain" }) => {
    const at = pathTo("body", name);
    if (/^$|[="\\]/.test(name) || hasControls(name + filename)) {
      return [unsafe(at, 'the name of a part must not be empty or hold =, ", \\ or a control character')];
    }
    const isMediaType = /^[\w.+-]+\/[\w.+-]+(; ?(charset|version)=[\w.-]+)*$/i.test(contentType);
    return isMediaType ? [] : [unsafe(at, "the spec's contentType for this part is no plain media type")];
  });
}
