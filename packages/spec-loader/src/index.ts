export { createSharedBlobs } from "./cache/blobs.js";
export { defaultCacheDir } from "./cache/cache-folder.js";
export { CacheLostError } from "./cache/compiled-spec.js";
export { expandSpecs, findSpecFiles, isSpecCollection } from "./expand-specs.js";
export { createFetch } from "./net/create-fetch.js";
export { describeNetworkError } from "./net/network-error.js";
export { DEFAULT_FRESHNESS, DEFAULT_LIMITS, type Freshness, type Limits } from "./settings.js";
export { createSpecSource } from "./spec-source.js";
export type * from "./types.js";
