import { listChoices, type Operation } from "@speclens/openapi-api-model";
import { isError, lineOf } from "../check/finding.js";
import { validate } from "../check/validate.js";
import { findContent, kindOf } from "../media-type.js";
import { show } from "../values.js";
import type { Decoded } from "./decode.js";

const MAX_SHOWN = 3;

/** Where a response disagrees with the spec. Specs list few of their errors, so an unlisted one is no news. */
export async function compareWithSpec({ responses }: Operation, status: number, contentType: string, body: Decoded) {
  const withStatus = (wanted: string) => responses.find((response) => response.status.toUpperCase() === wanted);
  const response = withStatus(String(status)) ?? withStatus(`${String(status)[0]}XX`) ?? withStatus("DEFAULT");
  if (!response) {
    const isNews = status < 300 && responses.length > 0;
    return isNews ? [`the spec lists ${listChoices(responses.map((each) => each.status))}, not ${status}`] : [];
  }
  const { contents } = response;
  const asJson = body.kind === "json" ? contents.find(({ mediaType }) => kindOf(mediaType) === "json") : undefined;
  const content = findContent(contents, contentType) ?? asJson;
  if (!content) {
    const declared = listChoices(contents.map(({ mediaType }) => mediaType));
    return contents.length > 0 && status < 300
      ? [`the spec says ${declared}, but the body is ${show(contentType)}`]
      : [];
  }
  if (body.kind !== "json") return kindOf(contentType) === "json" ? ["the body is not valid JSON"] : [];
  if (!content.schema || content.isStream || !(asJson || kindOf(contentType) === "json")) return [];
  const { findings } = await validate(content.schema, body.value, "body", { direction: "response", isText: false });
  // The items of a list tend to share their faults.
  const faults = findings.filter(isError).reverse();
  const kinds = [...new Map(faults.map((fault) => [fault.path.replace(/\[\d+\]/g, "[]"), fault])).values()].reverse();
  const more = kinds.length > MAX_SHOWN ? `; and ${kinds.length - MAX_SHOWN} more` : "";
  const shown = kinds.slice(0, MAX_SHOWN).map(lineOf).join("; ");
  return kinds.length > 0 ? [`the response disagrees with the spec: ${shown}${more}`] : [];
}
