import { type Content, matchesGlob } from "@speclens/openapi-api-model";

export type MediaKind = "json" | "jsonLines" | "form" | "multipart" | "text" | "other";

/** `type/subtype` in lower case, without parameters. */
export const essenceOf = (mediaType: string) => (mediaType.split(";")[0] ?? "").trim().toLowerCase();

export function kindOf(mediaType: string): MediaKind {
  const essence = essenceOf(mediaType);
  if (/[/+](x-)?(ndjson|jsonl|jsonlines|json-seq)$/.test(essence)) return "jsonLines";
  if (/[/+-]json(-[\d.]+|-patch)?$/.test(essence)) return "json";
  if (essence === "application/x-www-form-urlencoded") return "form";
  if (essence.startsWith("multipart/")) return "multipart";
  return /^text\/|[/+-](xml|yaml|javascript|graphql|sql)$/.test(essence) ? "text" : "other";
}

/** The content that describes a media type. The most specific one wins: `text/plain` over `text/*`. */
export function findContent(contents: readonly Content[], mediaType: string): Content | undefined {
  const essence = essenceOf(mediaType);
  const fitting = contents.filter((content) => matchesGlob(essenceOf(content.mediaType), essence));
  const wildcards = (content: Content) => content.mediaType.split("*").length;
  return (
    fitting.find((content) => content.mediaType === mediaType) ?? fitting.sort((a, b) => wildcards(a) - wildcards(b))[0]
  );
}
