import { isObject, type Serialization, type Style } from "@speclens/openapi-api-model";
import { isAbsent, listOf, membersOf, textOf } from "../values.js";
import type { Pair } from "./http-request.js";
import type { Encode } from "./percent.js";

type Styling = Pick<Serialization, "style" | "explode">;

const DELIMITERS: Partial<Record<Style, string>> = { spaceDelimited: " ", pipeDelimited: "|", tabDelimited: "\t" };

export const delimiterOf = (style: Style) => DELIMITERS[style] ?? ",";

const isNested = (value: unknown) => typeof value === "object" && value !== null;

const definedMembers = (value: unknown) => membersOf(value).filter(([, member]) => member !== undefined);

/** The items of an array, or the names and values of an object, with the style's delimiter between them. */
function join(value: unknown, style: Style, encode: Encode): string {
  const items = isObject(value) ? definedMembers(value).flat() : listOf(value);
  const delimiter = delimiterOf(style);
  return items.map((item) => encode(textOf(item))).join(delimiter === "," ? delimiter : encode(delimiter));
}

/** OpenAPI defines one level of `deepObject`. Deeper ones follow Stripe, Rails and PHP: `a[b][0][c]`. */
function withBrackets(name: string, value: unknown): [string, unknown][] {
  if (!isNested(value)) return [[name, value]];
  return definedMembers(value).flatMap(([key, member]) => withBrackets(`${name}[${key}]`, member));
}

function spread(name: string, value: unknown, { style, explode }: Styling): [string, unknown][] {
  if (style === "deepObject") return withBrackets(name.replace(/\[\]$/, ""), value);
  if (!explode || !isNested(value)) return [[name, value]];
  return definedMembers(value).flatMap(([key, member]) => {
    if (typeof key === "string" && Array.isArray(member)) return spread(key, member, { style, explode });
    return withBrackets(typeof key === "string" ? key : isNested(member) ? `${name}[${key}]` : name, member);
  });
}

/** A value as named fields, for a query, a cookie or a form. The names are left unencoded. */
export function toPairs(name: string, value: unknown, styling: Styling, encode: Encode): Pair[] {
  return spread(name, value, styling).map(([key, member]) => [key, join(member, styling.style, encode)]);
}

/** A value as one text, for a path or a header. */
export function toText(name: string, value: unknown, styling: Styling, encode: Encode): string {
  const { style, explode } = styling;
  if (isAbsent(value)) return "";
  if (style === "matrix") {
    const pairs = toPairs(name, value, styling, encode);
    return pairs.map(([key, text]) => `;${encode(key)}${text && `=${text}`}`).join("");
  }
  const prefix = style === "label" ? "." : "";
  if (!explode || !isNested(value)) return prefix + join(value, style, encode);
  const items = definedMembers(value).map(
    ([key, member]) => (typeof key === "string" ? `${encode(key)}=` : "") + encode(textOf(member)),
  );
  return prefix + items.join(prefix || ",");
}
