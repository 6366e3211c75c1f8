import { LookupError, parseJson, printableJson, quote, stringifyJson } from "@speclens/openapi-api-model";
import type { ReadResponseInput, ReadResponseResult, ResponseStore, ResponseView } from "../types.js";
import { formatSize } from "../values.js";
import { compressJson } from "./compress.js";
import { outlineJson, outlineText } from "./outline.js";
import { select } from "./select.js";

const LONG_LINE = 1000;

/** A long list has an item on each line, so that pages end between items. */
function sliceJson(value: unknown): string {
  const text = stringifyJson(value);
  if (!Array.isArray(value) || text.length <= LONG_LINE) return text;
  return `[\n${value.map((item) => stringifyJson(item)).join(",\n")}\n]`;
}

const JSON_VIEWS: Record<ResponseView, (value: unknown) => string> = {
  outline: outlineJson,
  slice: sliceJson,
  compress: compressJson,
};

const TEXT_VIEWS: Record<ResponseView, (text: string) => string> = {
  outline: (text) => outlineText(text),
  slice: (text) => text,
  compress: (text) => outlineText(text, 40),
};

async function viewJson(root: unknown, view: ResponseView, jsonPath: string | undefined) {
  if (!jsonPath) return { text: printableJson(JSON_VIEWS[view](root)) };
  const { values, isSingular } = await select(root, jsonPath);
  const text =
    values.length === 0
      ? `${quote(jsonPath)} selects nothing. The body's outline:\n${outlineJson(root)}`
      : JSON_VIEWS[view](isSingular ? values[0] : values);
  return { matches: values.length, text: printableJson(text) };
}

/** A view of a stored response. */
export async function readResponse(store: ResponseStore, input: ReadResponseInput): Promise<ReadResponseResult> {
  const { jsonPath, view = jsonPath ? "slice" : "outline" } = input;
  const { id, kind, file, bytes } = await store.load(input.id.trim());
  const facts = { id, view, kind, size: bytes.length };
  if (kind === "json") return { ...facts, ...(await viewJson(parseJson(bytes.toString()), view, jsonPath)) };
  if (jsonPath)
    throw new LookupError("invalid_argument", `The response ${id} is ${kind}, not JSON. Leave out json_path.`);
  const text =
    kind === "text" ? TEXT_VIEWS[view](bytes.toString()) : `Binary body (${formatSize(bytes.length)}) at ${file}`;
  return { ...facts, text };
}
