import type { Content } from "@speclens/openapi-api-model";
import { essenceOf, kindOf, type MediaKind } from "../media-type.js";
import type { RequestInput } from "../types.js";

function preferenceFor({ body, files = {} }: RequestInput): MediaKind[] {
  const fields = Object.keys(files);
  if (fields.join() === "body" && body === undefined) return ["other", "text", "jsonLines", "json", "multipart"];
  if (fields.length > 0) return ["multipart"];
  const isPlainText = typeof body === "string" && !/^\s*[[{"]/.test(body);
  if (isPlainText && /^[\w.%[\]-]+=/.test(body)) return ["form", "text", "other", "json"];
  return isPlainText ? ["text", "other", "json"] : ["json", "form", "multipart", "jsonLines"];
}

const STAND_INS: Partial<Record<MediaKind, string>> = {
  json: "application/json",
  text: "text/plain",
  multipart: "multipart/form-data",
};

/** The media type to send when the caller names none: the declared one that suits the kind of body given. */
export function chooseContentType(contents: readonly Content[], input: RequestInput): string {
  const preference = preferenceFor(input);
  const declared = contents.map(({ mediaType }) => mediaType);
  const concrete = declared.filter((type) => !type.includes("*"));
  const suiting = preference.flatMap((kind) => concrete.filter((type) => kindOf(type) === kind));
  const isPlainJson = (type: string) => preference[0] === "json" && essenceOf(type) === "application/json";
  const chosen =
    suiting.find(isPlainJson) ?? suiting[0] ?? (concrete.length === declared.length ? concrete[0] : undefined);
  if (chosen) return chosen;
  const kind = declared.map(kindOf).find((each) => each !== "other") ?? preference[0] ?? "json";
  return STAND_INS[kind] ?? "application/octet-stream";
}
