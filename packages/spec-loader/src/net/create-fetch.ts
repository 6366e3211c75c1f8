import type { FetchOptions } from "../types.js";

const NETWORK_VARIABLES = ["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy", "SSL_CERT_FILE"];

const certificates = new WeakMap<typeof fetch, string>();

/** The client certificate that a `fetch` of ours presents. It is a credential, so the cache keeps its specs apart. */
export function certificateOf(send: typeof fetch | undefined): string | undefined {
  return send && certificates.get(send);
}

/** A `fetch` that honours proxies, a custom CA and a client certificate. Nothing is read until the first request. */
export function createFetch(options: FetchOptions = {}): typeof fetch {
  const { caFile, certFile, proxy, env = process.env } = options;
  let dispatcher: unknown;
  const send: typeof fetch = async (input, init) => {
    if (!caFile && !certFile && !proxy && !NETWORK_VARIABLES.some((name) => env[name])) return fetch(input, init);
    const { createDispatcher } = await import("./dispatcher.js");
    dispatcher ??= createDispatcher(options);
    return fetch(input, { ...init, dispatcher } as RequestInit);
  };
  if (certFile) certificates.set(send, certFile);
  return send;
}
