import type * as caller from "@speclens/openapi-api-caller";
import { answerIfFits, codeLines, presentData, type Result } from "@speclens/openapi-compact-renderer";
import { describeNetworkError, resolvePath } from "@speclens/openapi-spec-loader";
import type { Entry } from "../catalog/entry.js";
import type { ApiOptions } from "../options.js";
import { fitsWhole, verbatim } from "../present.js";
import type { Request } from "../request.js";
import { accessOf, type Settings } from "../settings.js";
import { locateOperations, type Where } from "./locate.js";
import { Responses } from "./responses.js";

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

const secretsOf = ({ headers = {} }: ApiOptions) =>
  Object.entries(headers).flatMap(([name, value]) => (PUBLIC_HEADER.test(name) ? [] : [value]));

/** The data and the content of an answer. */
function partsOf<T extends caller.CheckResult | caller.CallResult>({ text, warnings, ...data }: T) {
  return [{ ...data, remarks: warnings }, verbatim(text)] as const;
}

/** Checks and sends requests. The validator and the HTTP code are loaded on first use. */
export class Calls {
  readonly #settings: Settings;
  readonly #responses: Responses;
  readonly #callers = new WeakMap<Entry, caller.Caller>();

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#responses = new Responses(settings);
  }

  async check(request: Request, input: RequestInput): Promise<CheckResult> {
    const { entry, api, address } = await locateOperations(request, input.path, input);
    const frame = request.frame([entry]);
    const fits = (result: caller.CheckResult) => fitsWhole(...partsOf(result), frame);
    const result = await (await this.#callerOf(entry)).check(api, { ...input, path: address }, { fits });
    return presentData(...partsOf(result), frame);
  }

  async call(request: Request, input: RequestInput, { access = "write", signal }: CallOptions): Promise<CallResult> {
    const { entry, api, address } = await locateOperations(request, input.path, input);
    const frame = request.frame([entry]);
    const fits = async (text: string) => (await answerIfFits(verbatim(text), frame)) !== undefined;
    const result = await (await this.#callerOf(entry)).call(api, { ...input, path: address }, { access, signal, fits });
    return presentData(...partsOf(result), frame);
  }

  async readResponse(request: Request, input: ReadResponseInput): Promise<ReadResponseResult> {
    const { readResponse } = await import("@speclens/openapi-api-caller");
    const { text, ...data } = await readResponse(this.#responses, input);
    const frame = { ...request.frame([]), source: `stored response ${data.id}` };
    return presentData({ ...data, content: text }, { blocks: codeLines(text) }, frame, input.page);
  }

  close(): void {
    this.#responses.close();
  }

  async #callerOf(entry: Entry): Promise<caller.Caller> {
    const { createCaller } = await import("@speclens/openapi-api-caller");
    const { options } = entry;
    const { maxStoredBytes: _forTheStore, ...limits } = this.#settings.calls ?? {};
    const known =
      this.#callers.get(entry) ??
      createCaller({
        ...options,
        allowCalls: accessOf(options, this.#settings),
        uploadDir: options.uploadDir && resolvePath(options.uploadDir, this.#settings.cwd),
        limits,
        fetch: entry.fetch(),
        store: this.#responses,
        secrets: secretsOf(options),
        describeNetworkError,
      });
    this.#callers.set(entry, known);
    return known;
  }
}
