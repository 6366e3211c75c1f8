import type { Api } from "@speclens/openapi-api-model";
import type { Access } from "./settings.js";

export type Values = Readonly<Record<string, unknown>>;

export interface RequestInput {
  /** Any address that `Api.findOperations` takes. A concrete path or URL supplies values too, but never the host. */
  readonly path: string;
  readonly method?: string;
  readonly pathParams?: Values;
  readonly query?: Values;
  readonly headers?: Values;
  readonly cookies?: Values;
  /** A value, or its JSON text. */
  readonly body?: unknown;
  readonly contentType?: string;
  /** Multipart field to file paths inside `uploadDir`. For a binary body: `{ body: path }`. */
  readonly files?: Readonly<Record<string, string | readonly string[]>>;
  /** Go on although the request disagrees with the spec. Safety rules still hold. */
  readonly skipCheck?: boolean;
}

export interface Problem {
  /** Such as `query.limit` or `body.lines[0].sku`. */
  readonly path: string;
  readonly message: string;
}

/** A request as it would be sent, with `$NAME` in place of each secret. */
export interface RequestPreview {
  readonly method: string;
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  /** Absent for a multipart body or a file. */
  readonly body?: string;
}

export interface CheckResult {
  readonly valid: boolean;
  readonly key: string;
  readonly problems: readonly Problem[];
  /** How many further problems were left out, for the result to fit. */
  readonly moreProblems?: number;
  readonly warnings: readonly string[];
  readonly request?: RequestPreview;
  readonly curl?: string;
  readonly text: string;
}

export interface CheckOptions {
  /** Whether a result is within the answer's cap. If not, a shorter one is made. */
  fits?(result: CheckResult): Promise<boolean>;
}

export interface CallOptions {
  /** `read` refuses every method but GET, HEAD, OPTIONS and QUERY. */
  readonly access: Access;
  readonly signal?: AbortSignal;
  /** Whether a text is within the answer's cap. */
  fits(text: string): Promise<boolean>;
}

export interface CallResult {
  /** The status is 2xx. */
  readonly ok: boolean;
  readonly key: string;
  readonly status: number;
  /** Those that matter: content type, paging, rate limits, location. Names are in lower case. */
  readonly headers: Readonly<Record<string, string>>;
  /** Parsed JSON, in which large integers are `bigint`, or text. Absent when empty or stored. */
  readonly body?: unknown;
  readonly storedId?: string;
  /** Of a body that is not in the result, in bytes. */
  readonly size?: number;
  /** Of a JSON or text body that is not in the result. */
  readonly outline?: string;
  /** Where a binary body is stored. */
  readonly file?: string;
  readonly warnings: readonly string[];
  readonly text: string;
}

export interface Caller {
  /**
   * Sends nothing, reads no file and runs no command. A failed check is a result.
   * @throws LookupError when the address names no single operation that can be called.
   */
  check(api: Api, input: RequestInput, options?: CheckOptions): Promise<CheckResult>;
  /**
   * A response of any status is a result.
   * @throws LookupError `not_found`, `not_allowed`, `validation_failed`, `rate_limit` or `invoke_error`.
   */
  call(api: Api, input: RequestInput, options: CallOptions): Promise<CallResult>;
}

export type BodyKind = "json" | "text" | "binary";

export interface StoredResponse {
  readonly id: string;
  readonly kind: BodyKind;
  readonly file: string;
  readonly bytes: Buffer;
}

export interface ResponseStore {
  save(kind: BodyKind, bytes: Buffer): Promise<StoredResponse>;
  /** @throws LookupError `not_found`. */
  load(id: string): Promise<StoredResponse>;
}

export type ResponseView = "outline" | "slice" | "compress";

export interface ReadResponseInput {
  readonly id: string;
  /** Default: `slice` with a `jsonPath`, else `outline`. */
  readonly view?: ResponseView;
  /** RFC 9535. Narrows any view. */
  readonly jsonPath?: string;
}

export interface ReadResponseResult {
  readonly id: string;
  readonly view: ResponseView;
  readonly kind: BodyKind;
  readonly size: number;
  /** How many values `jsonPath` selected. */
  readonly matches?: number;
  readonly text: string;
}
