import type { Access } from "@speclens/openapi-api-caller";
import { lazy } from "@speclens/openapi-api-model";
import type { Answer } from "@speclens/openapi-compact-renderer";
import type { Report } from "./catalog/entry.js";
import { isCollection } from "./catalog/names.js";
import { type BatchOptions, type BatchResult, readBatch } from "./lookups/batch.js";
import type * as calls from "./lookups/calls.js";
import { Calls } from "./lookups/calls.js";
import { type ApiSummary, describeApis } from "./lookups/describe.js";
import { type ListOptions, list } from "./lookups/list.js";
import * as read from "./lookups/read.js";
import { type SearchOptions, type SearchResult, search } from "./lookups/search.js";
import type { LookupOptions } from "./options.js";
import { presentError } from "./present.js";
import { Runner } from "./runner.js";
import { loadRanker } from "./semantic.js";
import { accessOf, settle } from "./settings.js";

/**
 * A catalogue of APIs and the operations on it. Every result has its data and a `text` in the chosen format,
 * within the cap. A caller's mistake or an unreadable spec rejects with a `LookupError`.
 */
export interface Lookup {
  /** Whether there is, or a folder may hold, more than one API. */
  readonly hasSeveralApis: boolean;
  /** The widest access to calls that any API has. */
  readonly callAccess: Access | undefined;
  /** The endpoints that best fit some words or a query, best first. */
  search(query: string, options?: SearchOptions): Promise<SearchResult>;
  /** The endpoint at a key, a path, a URL or an operationId. */
  endpoint(address: string, options?: read.EndpointOptions): Promise<read.EndpointResult>;
  /** A named schema, with the endpoints that use it. */
  schema(name: string, options?: read.SchemaOptions): Promise<read.SchemaResult>;
  /** An overview, or the endpoints or schema names that filters select. */
  list(options?: ListOptions): Promise<Answer>;
  /** Up to 40 endpoints and schemas, with what they share printed once. */
  batch(keys: readonly string[], options?: BatchOptions): Promise<BatchResult>;
  /** Validates a request and builds it. Sends nothing. */
  check(input: calls.RequestInput): Promise<calls.CheckResult>;
  /** Checks a request and sends it, if `allowCalls` permits. A response of any status is a result. */
  call(input: calls.RequestInput, options?: calls.CallOptions): Promise<calls.CallResult>;
  /** Part of a response that was too large for its answer. */
  readResponse(input: calls.ReadResponseInput): Promise<calls.ReadResponseResult>;
  /** Loads every API and says what it is, or why it cannot be read. */
  describe(): Promise<ApiSummary[]>;
  /** The text for an error that one of these methods rejected with, in the chosen format and within the cap. */
  explain(error: unknown): Promise<string>;
  /** Tells `listener` of the steps of slow work, until the returned function is called. */
  onProgress(listener: (message: string) => void): () => void;
  /** Finishes cache writes and stops background work. */
  close(): Promise<void>;
}

/** Creating a lookup reads nothing: each spec is loaded when it is first needed. */
export function createLookup(options: LookupOptions): Lookup {
  const settings = settle(options);
  const listeners = new Set<Report>();
  const report: Report = (message) => {
    for (const listener of listeners) listener(message);
  };
  const sender = new Calls(settings);
  const runner = new Runner(settings, report);
  let ranker: ReturnType<typeof loadRanker> | undefined;

  const accesses = settings.apis.map((api) => accessOf(api, settings));
  const hasSeveralApis = lazy(
    () => settings.apis.length > 1 || settings.apis.some((api) => isCollection(api, settings.cwd)),
  );
  return {
    get hasSeveralApis() {
      return hasSeveralApis();
    },
    callAccess: accesses.includes("write") ? "write" : accesses.find(Boolean),
    search(query, options = {}) {
      ranker ??= loadRanker(settings);
      return ranker.then((loaded) => runner.run((request) => search(request, query, options, loaded), options));
    },
    endpoint: (address, options = {}) => runner.run((request) => read.readEndpoint(request, address, options), options),
    schema: (name, options = {}) => runner.run((request) => read.readSchema(request, name, options), options),
    list: (options = {}) =>
      runner.run((request) => list(request, options), { refresh: options.refresh || !options.api }),
    batch: (keys, options = {}) => runner.run((request) => readBatch(request, keys, options)),
    check: (input) => runner.run((request) => sender.check(request, input)),
    call: (input, options = {}) => runner.run((request) => sender.call(request, input, options), { sends: true }),
    readResponse: (input) => runner.run((request) => sender.readResponse(request, input)),
    describe: () => runner.run(describeApis, { refresh: true }),
    explain: (error) => presentError(error, runner.frameOf(error)),
    onProgress(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async close() {
      await (await ranker?.catch(() => undefined))?.close();
      await runner.close();
      sender.close();
    },
  };
}
