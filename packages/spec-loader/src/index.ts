export {
  createFetch,
  createSharedBlobs,
  createSpecSource,
  describeNetworkError,
  expandSpecs,
  findSpecFiles,
} from "./first-source.js";
export { DEFAULT_FRESHNESS, DEFAULT_LIMITS, type Freshness, type Limits } from "./settings.js";
export type * from "./types.js";
