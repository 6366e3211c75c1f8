import { type Api, LookupError, type OperationOutline } from "@speclens/openapi-api-model";
import MiniSearch from "minisearch";
import type { Passages, Ranker, SearchResult } from "./types.js";

export type * from "./types.js";

export const INDEX_VERSION = 0;

export interface SearchIndex extends Passages {
  readonly outline: readonly OperationOutline[];
}
export interface SearchSource {
  readonly api: string;
  readonly index: SearchIndex;
}
export interface SearchOptions {
  readonly limit?: number;
  readonly ranker?: Ranker;
  /** The router that chose the indexes. It lends the statistics of the whole catalogue. */
  readonly router?: Router;
}
/** Bytes, so that a cache can keep one per API. */
export type ApiProfile = Uint8Array;
export interface Router {
  readonly apis: readonly string[];
  /** The APIs most likely to answer a query, best first. */
  route(query: string): string[];
}

const encode = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));
const decode = (bytes: Uint8Array) => JSON.parse(new TextDecoder().decode(bytes));
const indexOf = (outline: readonly OperationOutline[]): SearchIndex => ({
  outline,
  size: outline.length,
  passage: (position) => outline[position]?.summary ?? "",
});

export async function buildIndex(
  api: Api,
  options: { onProgress?(done: number, total: number): void } = {},
): Promise<SearchIndex> {
  options.onProgress?.(api.outline.length, api.outline.length);
  return indexOf(api.outline);
}
export const serializeIndex = (index: SearchIndex): Uint8Array => encode(index.outline);
export const loadIndex = (bytes: Uint8Array): SearchIndex | undefined => indexOf(decode(bytes));
export const profileOf = (index: SearchIndex): ApiProfile => encode(index.size);
const routerOf = (apis: string[]): Router => ({ apis, route: () => apis });
export const buildRouter = (entries: readonly { api: string; profile: ApiProfile }[]): Router =>
  routerOf(entries.map(({ api }) => api));
export const serializeRouter = (router: Router): Uint8Array => encode(router.apis);
export const loadRouter = (bytes: Uint8Array): Router | undefined => routerOf(decode(bytes));

export async function search(
  sources: readonly SearchSource[],
  query: string,
  { limit = 10 }: SearchOptions = {},
): Promise<SearchResult> {
  if (query.trim() === "") throw new LookupError("invalid_argument", "The query is empty.");
  const all = sources.flatMap(({ api, index }) => index.outline.map((operation) => ({ api, ...operation })));
  const engine = new MiniSearch({ fields: ["path", "summary"] });
  engine.addAll(all.map((operation, id) => ({ ...operation, id })));
  const hits = engine.search(query).flatMap(({ id, score }) => (all[id] ? [{ ...all[id], score }] : []));
  return { hits: hits.slice(0, limit), more: Math.max(hits.length - limit, 0), notes: [] };
}
