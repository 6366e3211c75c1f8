import { setTimeout as sleep } from "node:timers/promises";
import { isLookupError } from "@speclens/openapi-api-model";
import { assemble, type FilledSlot, type HttpRequest, isSafeMethod, type Pair } from "../request/http-request.js";
import { parseHttpUrl } from "../request/server.js";
import { type CallerSettings, limitsOf } from "../settings.js";
import { discard } from "./network.js";
import type { Payload } from "./payload.js";

/** What one call's attempts and redirects share. */
export interface Exchange {
  readonly request: HttpRequest;
  readonly payload: Payload | undefined;
  readonly settings: CallerSettings;
  readonly signal: AbortSignal;
  /** When the signal times out, on the clock of `performance.now()`. */
  readonly deadline: number;
  readonly warnings: string[];
  whyNotFollow(method: string, url: URL): string | undefined;
  onResponse(): void;
}

interface Hop {
  readonly method: string;
  readonly url: URL;
  readonly headers: readonly Pair[];
  readonly payload: Payload | undefined;
}

const REDIRECTS = [301, 302, 303, 307, 308];
const TRANSIENT = [408, 429, 502, 503, 504];
const FIRST_BACKOFF_MS = 250;

function sendHop({ method, url, headers, payload }: Hop, { settings, signal }: Exchange): Promise<Response> {
  const all: readonly Pair[] = payload ? [...headers, ["Content-Type", payload.contentType]] : headers;
  // `fetch` takes a header as bytes, and UTF-8 is what curl would send.
  const encoded = all.map(([name, value]) => [name, Buffer.from(value).toString("latin1")]);
  return (settings.fetch ?? fetch)(url.href, {
    method,
    headers: encoded,
    body: payload?.bytes,
    redirect: "manual",
    signal,
  });
}

/** Secrets stay with the origin that they were first sent to, even when the next one is allowed too. */
function nextHop(hop: Hop, status: number, url: URL, secrets: readonly FilledSlot[]): Hop {
  const becomesGet = status === 303 ? hop.method !== "HEAD" : status < 303 && hop.method === "POST";
  const isSameOrigin = url.origin === hop.url.origin;
  for (const { name } of secrets.filter((secret) => secret.in === "query")) {
    const value = hop.url.searchParams.get(name);
    if (!isSameOrigin && url.searchParams.get(name) === value) url.searchParams.delete(name);
    if (isSameOrigin && value !== null && !url.searchParams.has(name)) url.searchParams.set(name, value);
  }
  const isSecret = ([name]: Pair) => name === "Cookie" || secrets.some((secret) => secret.name === name);
  return {
    url,
    method: becomesGet ? "GET" : hop.method,
    headers: isSameOrigin ? hop.headers : hop.headers.filter((header) => !isSecret(header)),
    payload: becomesGet ? undefined : hop.payload,
  };
}

/** A redirect that may not be followed is the answer, with a warning that says why. */
async function followRedirects(exchange: Exchange, secrets: readonly FilledSlot[]): Promise<Response> {
  const { request, payload, settings, warnings } = exchange;
  const { url, headers } = assemble(request, secrets);
  let hop: Hop = { method: request.method, url: new URL(url), headers, payload };
  for (let count = 0; ; count++) {
    const response = await sendHop(hop, exchange);
    exchange.onResponse();
    const location = REDIRECTS.includes(response.status) ? response.headers.get("location") : null;
    if (location === null) return response;
    const target = parseHttpUrl(location, hop.url.href);
    const next = target && !target.username && !target.password && nextHop(hop, response.status, target, secrets);
    const isTooMany = count >= limitsOf(settings).maxRedirects;
    const reason = !next
      ? "its target is no plain HTTP URL"
      : isTooMany
        ? `it came after ${count} others (calls.maxRedirects)`
        : exchange.whyNotFollow(next.method, next.url);
    if (!next || reason) {
      warnings.push(`the redirect was not followed: ${reason}`);
      return response;
    }
    await discard(response);
    hop = next;
  }
}

/** The wait that `Retry-After` asks for, in milliseconds. */
function retryAfter(response: Response, { now = Date.now }: CallerSettings): number | undefined {
  const written = response.headers.get("retry-after") ?? "";
  const wait = /^\d+(\.\d+)?$/.test(written) ? Number(written) * 1000 : Date.parse(written) - now();
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}

/** Sends the request, and a safe one again after a transient failure, while there is time. */
export async function send(exchange: Exchange, secrets: readonly FilledSlot[]): Promise<Response> {
  const { request, settings, signal, deadline } = exchange;
  const retries = isSafeMethod(request.method) ? limitsOf(settings).retries : 0;
  const hasTimeFor = (wait: number) => performance.now() + wait < deadline;
  for (let attempt = 0; ; attempt++) {
    const isLast = attempt >= retries;
    let wait = FIRST_BACKOFF_MS * 2 ** attempt;
    const response = await followRedirects(exchange, secrets).catch((error: unknown) => {
      if (isLast || signal.aborted || isLookupError(error) || !hasTimeFor(wait)) throw error;
    });
    if (response) {
      if (isLast || !TRANSIENT.includes(response.status)) return response;
      wait = retryAfter(response, settings) ?? wait;
      if (!hasTimeFor(wait)) return response;
      await discard(response);
    }
    await sleep(wait, undefined, { signal });
  }
}
