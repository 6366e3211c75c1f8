export { buildIndex } from "./build/build-index.js";
export type { SearchSource } from "./rank/corpus.js";
export { buildRouter } from "./route/build-router.js";
export { type ApiProfile, profileOf } from "./route/profile.js";
export { loadRouter, type Router, serializeRouter } from "./route/router.js";
export { type SearchOptions, search } from "./search.js";
export { INDEX_VERSION } from "./store/pack.js";
export { loadIndex, type SearchIndex, serializeIndex } from "./store/search-index.js";
export type * from "./types.js";
