import { isLookupError, isObject, LookupError, oneLine, shorten } from "@speclens/openapi-api-model";
import { encodeStrictly } from "../request/percent.js";
import { howToAllow, isAllowedOrigin, parseHttpUrl } from "../request/server.js";
import { describeFailure, download } from "../send/network.js";
import type { CallerSettings, ClientCredentials } from "../settings.js";
import { textOf, tryJson } from "../values.js";
import { basicToken, configuredSecrets, createRedactor } from "./redact.js";
import type { Slot } from "./slots.js";

const MAX_ANSWER_BYTES = 2 ** 20;
const DEFAULT_LIFETIME_SECONDS = 3600;
/** A token is renewed this long before it expires, or at half its life if that is later. */
const RENEWAL_MARGIN_SECONDS = 30;

/** The configured token URL, or the spec's if the user allowed its origin. */
export function tokenUrlOf(
  credential: ClientCredentials,
  { scheme }: Slot,
  server: string,
  settings: CallerSettings,
): URL {
  const flows = scheme?.type === "oauth2" ? scheme.flows.filter((flow) => flow.tokenUrl) : [];
  const flow = flows.find(({ name }) => name === "clientCredentials") ?? flows[0];
  const written = credential.tokenUrl ?? flow?.tokenUrl;
  const url = written === undefined ? undefined : parseHttpUrl(written, `${server}/`);
  if (!url) throw new LookupError("invalid_config", "The OAuth2 credential needs a tokenUrl: there is no usable one.");
  if (credential.tokenUrl !== undefined || isAllowedOrigin(url, settings)) return url;
  throw new LookupError(
    "not_allowed",
    `The spec's token URL is ${url.origin}${url.pathname}, and a spec cannot choose where secrets go. ` +
      `The user can set it as the credential's tokenUrl, or set ${howToAllow(url.origin, settings)}.`,
  );
}

function tokenRequest({ clientId, clientSecret, audience, clientAuth }: ClientCredentials, scopes: readonly string[]) {
  const body = new URLSearchParams({ grant_type: "client_credentials" });
  const headers = new Headers({ Accept: "application/json", "Content-Type": "application/x-www-form-urlencoded" });
  if (scopes.length > 0) body.set("scope", scopes.join(" "));
  if (audience) body.set("audience", audience);
  if (clientAuth === "body") {
    body.set("client_id", clientId);
    body.set("client_secret", clientSecret);
  } else {
    // RFC 6749, section 2.3.1: both are form-encoded first.
    headers.set("Authorization", `Basic ${basicToken(encodeStrictly(clientId), encodeStrictly(clientSecret))}`);
  }
  return { method: "POST", headers, body: body.toString(), redirect: "manual" as const };
}

/** The client credentials grant of RFC 6749. A redirect is a failure, since it would take the secret along. */
export async function requestToken(
  credential: ClientCredentials,
  { url, scopes, timeoutMs }: { url: URL; scopes: readonly string[]; timeoutMs: number },
  settings: CallerSettings,
): Promise<{ value: string; seconds: number }> {
  const failure = (reason: string) =>
    new LookupError("invoke_error", `The token request to ${url.origin}${url.pathname} failed: ${reason}.`);
  const init = { ...tokenRequest(credential, scopes), signal: AbortSignal.timeout(timeoutMs) };
  try {
    const response = await (settings.fetch ?? fetch)(url.href, init);
    const answer = tryJson((await download(response, MAX_ANSWER_BYTES)).toString());
    const {
      access_token: value,
      expires_in: expiresIn,
      error,
      error_description: detail,
    } = isObject(answer) ? answer : {};
    if (!response.ok || typeof value !== "string" || value === "") {
      const redact = createRedactor([
        ...configuredSecrets(settings),
        init.headers.get("Authorization")?.slice(6) ?? "",
      ]);
      const said = shorten(redact(oneLine(`${textOf(error)} ${textOf(detail)}`)), 300);
      throw failure(`HTTP ${response.status}, ${said || "no access_token"}`);
    }
    const lifetime = Number(expiresIn ?? Number.NaN) >= 0 ? Number(expiresIn) : DEFAULT_LIFETIME_SECONDS;
    return { value, seconds: Math.max(lifetime - RENEWAL_MARGIN_SECONDS, lifetime / 2) };
  } catch (error) {
    throw isLookupError(error) ? error : failure(describeFailure(error, settings));
  }
}
