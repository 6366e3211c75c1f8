import { isLookupError, LookupError } from "@speclens/openapi-api-model";
import type { Keyring } from "../auth/keyring.js";
import { essenceOf } from "../media-type.js";
import { isSafeMethod } from "../request/http-request.js";
import { limitsOf } from "../settings.js";
import { type Exchange, send } from "./exchange.js";
import { describeFailure, discard, download, neverConnected, unlessAborted } from "./network.js";
import type { EndTurn } from "./pace.js";

export interface Received {
  readonly status: number;
  readonly headers: Headers;
  readonly bytes: Buffer;
}

type Errand = Omit<Exchange, "signal" | "deadline" | "onResponse"> & { readonly cancel: AbortSignal | undefined };

/** An event stream need not end, so its whole lines up to the timeout are its body. */
async function receive(response: Response, { settings, warnings }: Exchange, timeout: AbortSignal): Promise<Received> {
  const { status, headers } = response;
  const chunks: Uint8Array[] = [];
  const bytes = await download(response, limitsOf(settings).maxResponseBytes, chunks).catch((error: unknown) => {
    if (!timeout.aborted || essenceOf(headers.get("content-type") ?? "") !== "text/event-stream") throw error;
    warnings.push("the stream was still open when the time ran out (calls.timeoutSeconds)");
    const arrived = Buffer.concat(chunks);
    return arrived.subarray(0, arrived.lastIndexOf("\n") + 1);
  });
  return { status, headers, bytes };
}

function explain(error: unknown, { request, settings, cancel }: Errand, timeout: AbortSignal): string {
  if (cancel?.aborted) return "The call was cancelled.";
  if (timeout.aborted) return `The call timed out after ${limitsOf(settings).timeoutSeconds} s (calls.timeoutSeconds).`;
  if (isLookupError(error)) return error.message;
  return `The call to ${new URL(request.server).origin} failed: ${describeFailure(error, settings)}.`;
}

/** Gets the secrets, sends the request and reads the response, all within one timeout. */
export async function deliver(errand: Errand, keyring: Keyring, endTurn: EndTurn): Promise<Received> {
  const { request, settings, cancel, warnings } = errand;
  const timeoutMs = Math.ceil(limitsOf(settings).timeoutSeconds * 1000);
  const timeout = AbortSignal.timeout(timeoutMs);
  const signal = cancel ? AbortSignal.any([cancel, timeout]) : timeout;
  const isRead = isSafeMethod(request.method);
  let mayHaveHadEffect = false;
  let wasAnswered = false;
  const onResponse = () => {
    wasAnswered = true;
  };
  const exchange = { ...errand, signal, deadline: performance.now() + timeoutMs, onResponse };
  const unlock = () => unlessAborted(keyring.unlock(request), signal);
  try {
    signal.throwIfAborted();
    const secrets = await unlock();
    mayHaveHadEffect = true;
    let response = await send(exchange, secrets.filled);
    const hadStaleToken = response.status === 401 && secrets.forgetCached();
    if (hadStaleToken && isRead) {
      await discard(response);
      response = await send(exchange, (await unlock()).filled);
    } else if (hadStaleToken) {
      mayHaveHadEffect = false;
      warnings.push("the cached token was rejected and dropped. Send the request again to use a new one");
    }
    return await receive(response, exchange, timeout);
  } catch (error) {
    if (!wasAnswered && neverConnected(error)) mayHaveHadEffect = false;
    const doubt = mayHaveHadEffect && !isRead ? " The write may have taken effect: check before repeating it." : "";
    throw new LookupError(isLookupError(error) ? error.code : "invoke_error", explain(error, errand, timeout) + doubt);
  } finally {
    endTurn(mayHaveHadEffect);
  }
}
