import type { ResponseStore } from "./types.js";

/** Where a key goes when the spec's scheme does not say. `in` defaults to `header`. */
export interface KeyPlace {
  readonly in?: "header" | "query" | "cookie";
  readonly name?: string;
}

export interface ClientCredentials {
  readonly type: "oauth2";
  readonly clientId: string;
  readonly clientSecret: string;
  /** Default: the spec's, if its origin is allowed. */
  readonly tokenUrl?: string;
  /** Default: those that the operation asks for. */
  readonly scopes?: readonly string[];
  readonly audience?: string;
  /** How the client identifies itself to the token endpoint. Default `basic`. */
  readonly clientAuth?: "basic" | "body";
}

export interface CommandCredential extends KeyPlace {
  readonly type: "command";
  /** Prints a token. A list runs as program and arguments, a string through the shell. */
  readonly command: string | readonly string[];
  /** How long the token is reused. Default 300. */
  readonly ttlSeconds?: number;
}

export type Credential =
  | { readonly type: "bearer"; readonly token: string }
  | { readonly type: "basic"; readonly username: string; readonly password?: string }
  | ({ readonly type: "apiKey"; readonly value: string } & KeyPlace)
  | ClientCredentials
  | CommandCredential;

export interface CallLimits {
  /** For a whole call: token, retries, redirects and download. */
  readonly timeoutSeconds: number;
  /** Counted after decompression. */
  readonly maxResponseBytes: number;
  /** For all the files of one request. */
  readonly maxUploadBytes: number;
  /** Further attempts at a safe method. */
  readonly retries: number;
  readonly maxRedirects: number;
  /** How long an identical write is refused. 0 switches the guard off. */
  readonly duplicateWriteSeconds: number;
}

export const DEFAULT_LIMITS: CallLimits = {
  timeoutSeconds: 30,
  maxResponseBytes: 20 * 2 ** 20,
  maxUploadBytes: 50 * 2 ** 20,
  retries: 2,
  maxRedirects: 5,
  duplicateWriteSeconds: 10,
};

export type Access = "read" | "write";

export interface CallerSettings {
  /** The API's name in the config, for refusals. */
  readonly name?: string;
  /** Replaces the spec's server, base path included. */
  readonly baseUrl?: string;
  /** Calls are off unless this is set. */
  readonly allowCalls?: Access;
  /** Origins, beside that of `baseUrl`, that calls and token requests may go to. */
  readonly allowedOrigins?: readonly string[];
  /** Endpoint patterns such as `GET /orders/*`. When set, only these may be called. */
  readonly allow?: readonly string[];
  /** Endpoint patterns that may not be called. Wins over `allow`. */
  readonly deny?: readonly string[];
  readonly serverVariables?: Readonly<Record<string, string>>;
  /** By the name of the spec's security scheme. */
  readonly credentials?: Readonly<Record<string, Credential>>;
  /** Used when `credentials` do not meet an operation's security, or the spec declares none. */
  readonly defaultCredential?: Credential;
  /** The only folder that uploads are read from. */
  readonly uploadDir?: string;
  readonly limits?: Partial<CallLimits>;
  /** Endpoint pattern to the seconds that must pass between two calls of an endpoint that fits it. */
  readonly cooldowns?: Readonly<Record<string, number>>;
  readonly fetch?: typeof fetch;
  /** Words for why `fetch` failed. Default: the message of the innermost cause. */
  readonly describeNetworkError?: (error: unknown) => string;
  readonly store: ResponseStore;
  /** Further texts to keep out of answers and stored responses. */
  readonly secrets?: readonly string[];
  /** Milliseconds since the epoch. */
  readonly now?: () => number;
}

export function limitsOf({ limits = {} }: CallerSettings): CallLimits {
  const given = Object.entries(limits).filter(([, value]) => value !== undefined);
  return { ...DEFAULT_LIMITS, ...Object.fromEntries(given) };
}

/** A setting as the config file spells it. */
export function settingName({ name = "NAME" }: CallerSettings, key: string): string {
  return `apis.${name}.${key}`;
}
