import { apiFromDocument } from "@speclens/openapi-api-model";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { renderEndpoint, renderSchema } from "../src/index.js";

export const frameOf = (frame = {}) => ({
  format: "compact",
  maxTokens: 8000,
  warnings: [],
  notes: [],
  source: "",
  ...frame,
});
export const tokensOf = (text) => countTokens(text, { disallowedSpecial: new Set() });
export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const json = (schema, more = {}) => ({ content: { "application/json": { schema, ...more } } });
export const object = (properties, required = []) => ({ type: "object", properties, required });
export const string = { type: "string" };
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const manyFields = (count, prefix = "field", schema = string) =>
  Object.fromEntries(times(count, (index) => [`${prefix}${index}`, schema]));

export function apiOf(paths, schemas = {}, rest = {}) {
  const { components, ...root } = rest;
  const info = { title: "Test", version: "1" };
  return apiFromDocument({ openapi: "3.1.0", info, paths, components: { schemas, ...components }, ...root });
}

/** The answer for `POST /x`. */
export function endpoint(operation, { schemas, root, frame, ...options } = {}) {
  const api = apiOf({ "/x": { post: { summary: "Do it", ...operation } } }, schemas, root);
  return renderEndpoint(api, api.findOperations("POST /x"), options, frameOf(frame));
}

export const textOf = async (operation, options) => (await endpoint(operation, options)).text;
export const withBody = (schema) => ({ requestBody: { required: true, ...json(schema) } });

export function schemaAnswer(name, schemas, { paths = {}, frame, ...options } = {}) {
  const api = apiOf(paths, schemas);
  return renderSchema(api, api.findSchema(name), options, frameOf(frame));
}

export async function allPages(read) {
  const pages = [await read(1)];
  for (const { nextPage } of pages) if (nextPage) pages.push(await read(nextPage));
  return pages;
}
