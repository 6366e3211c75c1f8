import { dirname, resolve } from "node:path";
import { digest } from "./digest.js";
import { type Location, locate, resolvePath } from "./location.js";
import { certificateOf, createFetch } from "./net/create-fetch.js";
import { basicAuthorization, type Connection } from "./net/download.js";
import { createMask } from "./net/secrets.js";
import { DEFAULT_FRESHNESS, type Freshness, settleLimits, withDefaults } from "./settings.js";
import type { SpecSourceOptions } from "./types.js";

/** A source's options, with every default settled. */
export interface Context extends Omit<Connection, "signal"> {
  readonly location: Location;
  readonly refRoot: string | undefined;
  readonly allowedHosts: readonly string[];
  readonly forbiddenFiles: readonly string[];
  readonly freshness: Freshness;
  /** Hides the credentials in a message. */
  mask(message: string): string;
  now(): number;
  report(message: string): void;
}

let defaultFetch: typeof fetch | undefined;

export function createContext(options: SpecSourceOptions): Context {
  const cwd = resolve(options.cwd ?? ".");
  const location = locate(options.spec, cwd);
  const url = location.kind === "web" ? location.url : undefined;
  const headers = { ...(url && basicAuthorization(url)), ...options.headers };
  defaultFetch ??= createFetch();
  return {
    location,
    fetch: options.fetch ?? defaultFetch,
    credentials: url && { origin: url.origin, headers },
    mask: url ? createMask(url, headers) : (message) => message,
    // Desktop clients start servers in `/`, which must not open the whole disk to a spec.
    refRoot: options.refRoot ? resolvePath(options.refRoot, cwd) : dirname(cwd) === cwd ? undefined : cwd,
    allowedHosts: options.allowedRefHosts ?? [],
    forbiddenFiles: (options.forbiddenFiles ?? []).map((file) => resolve(cwd, file)),
    limits: settleLimits(options.limits),
    freshness: withDefaults<Freshness>(DEFAULT_FRESHNESS, options.freshness),
    now: options.now ?? Date.now,
    report: options.onProgress ?? (() => {}),
  };
}

/** Names a source's files in the cache. Another credential gives another name. */
export function sourceKeyOf({ location, credentials, fetch }: Context): string {
  const address = location.kind === "invalid" ? "" : location.url.href;
  return digest(JSON.stringify([address, Object.entries(credentials?.headers ?? {}).sort(), certificateOf(fetch)]));
}

/** The rules that shaped a snapshot. One that was made under other rules is not used. */
export function rulesKeyOf(context: Context, hasReferences: boolean): string {
  const { specTimeoutMs, refTimeoutMs, refConcurrency, maxCacheBytes, ...contentLimits } = context.limits;
  const isRemote = context.location.kind === "web";
  const fileRules = hasReferences && !isRemote ? [context.refRoot, context.forbiddenFiles] : [];
  return digest(JSON.stringify([contentLimits, hasReferences || isRemote ? context.allowedHosts : [], fileRules]));
}
