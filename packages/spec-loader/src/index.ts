export { createSharedBlobs } from "./cache/blobs.js";
export { expandSpecs, findSpecFiles } from "./expand-specs.js";
export { createFetch } from "./net/create-fetch.js";
export { describeNetworkError } from "./net/network-error.js";
export { DEFAULT_FRESHNESS, DEFAULT_LIMITS, type Freshness, type Limits } from "./settings.js";
export { createSpecSource } from "./spec-source.js";
export type * from "./types.js";
