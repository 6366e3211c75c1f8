import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type * as caller from "@speclens/openapi-api-caller";
import { answerIfFits, type Content, codeLines, presentData, type Result } from "@speclens/openapi-compact-renderer";
import { defaultCacheDir, describeNetworkError } from "@speclens/openapi-spec-loader";
import type { Entry } from "../catalog/entry.js";
import type { Request } from "../request.js";
import { accessOf, type Settings } from "../settings.js";
import { locateOperations, type Where } from "./locate.js";

export interface RequestInput extends caller.RequestInput, Pick<Where, "api"> {}

export interface CallOptions {
  /** `read` refuses every method that may change something. Default: what the settings allow. */
  readonly access?: caller.Access | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface ReadResponseInput extends caller.ReadResponseInput {
  readonly page?: number | undefined;
}

type Presented<T> = Result<Omit<T, "text" | "warnings"> & { readonly remarks: readonly string[] }>;
/** `remarks` are about the request or the response; `warnings` are about the spec's freshness. */
export type CheckResult = Presented<caller.CheckResult>;
export type CallResult = Presented<caller.CallResult>;
export type ReadResponseResult = Result<Omit<caller.ReadResponseResult, "text"> & { readonly content: string }>;

/** Any other header that is sent for a spec may be a secret, and is kept out of responses. */
const PUBLIC_HEADER = /^(accept.*|user-agent|cache-control|content-type|.*-version)$/i;

const contentOf = (text: string): Content => ({
  blocks: codeLines(text),
  cutNote: "The rest passes the cap on an answer.",
});

/** Checks and sends requests. The validator and the HTTP code are loaded on first use. */
export class Calls {
  readonly #settings: Settings;
  readonly #callers = new Map<Entry, caller.Caller>();
  #store: caller.ResponseStore | undefined;
  #temporaryDir: string | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  async check(request: Request, input: RequestInput): Promise<CheckResult> {
    const { entry, api, address } = await locateOperations(request, input.path, input);
    const { text, warnings, ...data } = await (await this.#callerOf(entry)).check(api, { ...input, path: address });
    return presentData({ ...data, remarks: warnings }, contentOf(text), request.frame([entry]));
  }

  async call(request: Request, input: RequestInput, { access = "write", signal }: CallOptions): Promise<CallResult> {
    const { entry, api, address } = await locateOperations(request, input.path, input);
    const frame = request.frame([entry]);
    const fits = async (text: string) => (await answerIfFits(contentOf(text), frame)) !== undefined;
    const sender = await this.#callerOf(entry);
    const { text, warnings, ...data } = await sender.call(api, { ...input, path: address }, { access, signal, fits });
    return presentData({ ...data, remarks: warnings }, contentOf(text), frame);
  }

  async readResponse(request: Request, input: ReadResponseInput): Promise<ReadResponseResult> {
    const module = await import("@speclens/openapi-api-caller");
    const { text, ...data } = await module.readResponse(this.#storeOf(module), input);
    const frame = { ...request.frame([]), source: `stored response ${data.id}` };
    return presentData({ ...data, content: text }, { blocks: codeLines(text) }, frame, input.page);
  }

  close(): void {
    if (this.#temporaryDir) rmSync(this.#temporaryDir, { recursive: true, force: true });
  }

  #storeOf({ createResponseStore }: typeof caller): caller.ResponseStore {
    const { cacheDir = defaultCacheDir(), calls } = this.#settings;
    if (!this.#store && cacheDir === false) this.#temporaryDir = mkdtempSync(join(tmpdir(), "speclens-"));
    const dir = cacheDir === false ? (this.#temporaryDir as string) : resolve(cacheDir, "responses");
    this.#store ??= createResponseStore({ dir, maxBytes: calls?.maxStoredBytes });
    return this.#store;
  }

  async #callerOf(entry: Entry): Promise<caller.Caller> {
    const module = await import("@speclens/openapi-api-caller");
    const { options } = entry;
    const { maxStoredBytes: _forTheStore, ...limits } = this.#settings.calls ?? {};
    const known =
      this.#callers.get(entry) ??
      module.createCaller({
        ...options,
        name: entry.name,
        allowCalls: accessOf(options, this.#settings),
        uploadDir: options.uploadDir && resolve(this.#settings.cwd, options.uploadDir),
        limits,
        fetch: entry.fetch(),
        store: this.#storeOf(module),
        secrets: Object.entries(options.headers ?? {}).flatMap(([name, value]) =>
          PUBLIC_HEADER.test(name) ? [] : [value],
        ),
        describeNetworkError,
      });
    this.#callers.set(entry, known);
    return known;
  }
}
