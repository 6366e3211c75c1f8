import type { Access } from "@speclens/openapi-api-caller";
import { isLookupError, isObject, type LookupError, lazy, messageOf } from "@speclens/openapi-api-model";
import { type Answer, type Frame, presentData } from "@speclens/openapi-compact-renderer";
import { CacheLostError } from "@speclens/openapi-spec-loader";
import { Catalog } from "./catalog/catalog.js";
import type { Report } from "./catalog/entry.js";
import { isCollection } from "./catalog/names.js";
import { frameFor } from "./footer.js";
import { type BatchOptions, type BatchResult, readBatch } from "./lookups/batch.js";
import type * as calls from "./lookups/calls.js";
import { Calls } from "./lookups/calls.js";
import { type ApiSummary, describeApis } from "./lookups/describe.js";
import { type ListOptions, list } from "./lookups/list.js";
import * as read from "./lookups/read.js";
import { type SearchOptions, type SearchResult, search } from "./lookups/search.js";
import type { LookupOptions } from "./options.js";
import { Request } from "./request.js";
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
  const framesOfErrors = new WeakMap<object, Frame>();
  let catalog: Promise<Catalog> | undefined;
  let ranker: ReturnType<typeof loadRanker> | undefined;

  async function run<T>(task: (request: Request) => Promise<T>, mayRepeat = true): Promise<T> {
    catalog ??= Catalog.create(settings, report);
    const request = new Request(settings, await catalog, report);
    try {
      return await task(request);
    } catch (error) {
      if (error instanceof CacheLostError && mayRepeat) return run(task, false);
      if (error instanceof Error) framesOfErrors.set(error, request.frame());
      throw error;
    }
  }

  const accesses = settings.apis.map((api) => accessOf(api, settings));
  const hasSeveralApis = lazy(
    () => settings.apis.length > 1 || settings.apis.some((api) => isCollection(api, settings.cwd)),
  );
  return {
    get hasSeveralApis() {
      return hasSeveralApis();
    },
    callAccess: accesses.includes("write") ? "write" : accesses.find(Boolean),
    search: (query, options = {}) =>
      run(async (request) => {
        ranker ??= loadRanker(settings);
        return search(request, query, options, await ranker);
      }),
    endpoint: (address, options = {}) => run((request) => read.readEndpoint(request, address, options)),
    schema: (name, options = {}) => run((request) => read.readSchema(request, name, options)),
    list: (options = {}) => run((request) => list(request, options)),
    batch: (keys, options = {}) => run((request) => readBatch(request, keys, options)),
    check: (input) => run((request) => sender.check(request, input)),
    call: (input, options = {}) => run((request) => sender.call(request, input, options), false),
    readResponse: (input) => run((request) => sender.readResponse(request, input)),
    describe: () => run(describeApis),
    async explain(error) {
      const isKnown = isLookupError(error) || (isObject(error) && error.code === "invalid_argument");
      const { code, message } = isKnown
        ? (error as LookupError)
        : { code: "internal_error", message: messageOf(error) };
      const frame = framesOfErrors.get(error as object) ?? frameFor(settings, undefined, { opened: [], failed: [] });
      const blocks = `${code}: ${message}`.split("\n").map((text) => ({ kind: "text", text }) as const);
      const cutNote = "The rest passes the cap on an answer.";
      return (await presentData({ error: { code, message } }, { blocks, cutNote }, frame)).text;
    },
    onProgress(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async close() {
      const [opened, loaded] = await Promise.allSettled([catalog, ranker]);
      if (loaded.status === "fulfilled") await loaded.value?.close();
      if (opened.status === "fulfilled") await opened.value?.close();
      sender.close();
    },
  };
}
