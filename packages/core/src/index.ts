export type { Access, Credential, Problem, RequestPreview, ResponseView } from "@speclens/openapi-api-caller";
export { type ErrorCode, isLookupError, LookupError, parseJson } from "@speclens/openapi-api-model";
export type {
  Answer,
  Block,
  BodyBlock,
  Detail,
  EndpointBlock,
  EntryBlock,
  Facts,
  FieldBlock,
  Format,
  PartBlock,
  ResponseBlock,
  SchemaBlock,
  TextBlock,
} from "@speclens/openapi-compact-renderer";
export type { SearchHit } from "@speclens/openapi-search-index";
export { findSpecFiles } from "@speclens/openapi-spec-loader";
export { type CommandLine, resolveOptions } from "./config/resolve-options.js";
export { UnsetVariableError } from "./config/variables.js";
export { createLookup, type Lookup } from "./lookup.js";
export type { BatchOptions, BatchResult } from "./lookups/batch.js";
export type {
  CallOptions,
  CallResult,
  CheckResult,
  ReadResponseInput,
  ReadResponseResult,
  RequestInput,
} from "./lookups/calls.js";
export type { ApiSummary } from "./lookups/describe.js";
export type { ListOptions } from "./lookups/list.js";
export type { EndpointOptions, EndpointResult, SchemaOptions, SchemaResult } from "./lookups/read.js";
export type { SearchOptions, SearchResult } from "./lookups/search.js";
export type { ApiOptions, LookupOptions, SemanticOptions, SpecLocation } from "./options.js";
