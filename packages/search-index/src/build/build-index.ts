import { setImmediate } from "node:timers/promises";
import { type Api, LookupError } from "@speclens/openapi-api-model";
import { MAX_OWNERS } from "../store/lexicon.js";
import type { SearchIndex } from "../store/search-index.js";
import { IndexWriter } from "./index-writer.js";

export interface BuildOptions {
  onProgress?(done: number, total: number): void;
}

/** The longest time, in milliseconds, for which a build keeps other work waiting. */
const SLICE = 50;

export async function buildIndex(api: Api, { onProgress }: BuildOptions = {}): Promise<SearchIndex> {
  const { outline } = api;
  if (outline.length > MAX_OWNERS) {
    throw new LookupError("limit_exceeded", `Search takes ${MAX_OWNERS} operations a spec, not ${outline.length}.`);
  }
  const writer = new IndexWriter(api);
  let sliceEnd = performance.now() + SLICE;
  for (const [position, entry] of outline.entries()) {
    const operation = api.operation(entry.key);
    if (operation) writer.add(position, entry, operation);
    if (performance.now() < sliceEnd) continue;
    onProgress?.(position, outline.length);
    await setImmediate();
    sliceEnd = performance.now() + SLICE;
  }
  const index = writer.finish(api.info.title);
  onProgress?.(outline.length, outline.length);
  return index;
}
