import {
  type Api,
  compilePatterns,
  decodeLeniently,
  isLookupError,
  LookupError,
  listChoices,
  messageOf,
  type Operation,
  oneLine,
} from "@speclens/openapi-api-model";
import { isSafeMethod } from "../request/http-request.js";
import { chooseServer, howToAllow, isAllowedOrigin } from "../request/server.js";
import { type Access, type CallerSettings, settingName } from "../settings.js";

type Endpoint = Pick<Operation, "method" | "path">;

const refusal = (message: string) => new LookupError("not_allowed", message);

/** Whether an endpoint fits one of the patterns of a setting. */
export function fitsPatterns(endpoint: Endpoint, patterns: readonly string[], api: Api, setting: string): boolean {
  try {
    return patterns.length > 0 && compilePatterns(patterns, api.outline)(endpoint);
  } catch (error) {
    throw new LookupError("invalid_config", `${setting}: ${messageOf(error)}`, { cause: error });
  }
}

export function requireCallsOn(settings: CallerSettings): void {
  if (settings.allowCalls) return;
  throw refusal(`Calls are off. The user can set --allow-calls read|write (${settingName(settings, "allowCalls")}).`);
}

export function requireAccess({ method, key }: Operation, access: Access, settings: CallerSettings): void {
  if (isSafeMethod(method)) return;
  if (settings.allowCalls !== "write") {
    const setting = `--allow-calls write (${settingName(settings, "allowCalls")})`;
    throw refusal(`${oneLine(key)} is a write, and only reads are allowed. The user can set ${setting}.`);
  }
  if (access !== "write") throw refusal(`${oneLine(key)} is a write. Send it with call_write.`);
}

function whyDenied(api: Api, endpoint: Endpoint, settings: CallerSettings): string | undefined {
  const setting = settingName(settings, "deny");
  return fitsPatterns(endpoint, settings.deny ?? [], api, setting) ? `is denied by ${setting}` : undefined;
}

function whyForbidden(api: Api, endpoint: Endpoint, settings: CallerSettings): string | undefined {
  const { allow } = settings;
  const setting = settingName(settings, "allow");
  const isListed = !allow || fitsPatterns(endpoint, allow, api, setting);
  return isListed ? whyDenied(api, endpoint, settings) : `is not in ${setting} (${listChoices(allow) || "empty"})`;
}

export function requireEndpoint(api: Api, operation: Operation, settings: CallerSettings): void {
  const reason = whyForbidden(api, operation, settings);
  if (reason) throw refusal(`${oneLine(operation.key)} ${reason}.`);
}

/** `deny` holds for the built path too, so it can name one resource. `allow` does not: a value could make it fit. */
export function requirePath(api: Api, { method, path }: Endpoint, settings: CallerSettings): void {
  const reason = whyDenied(api, { method, path: decodeLeniently(path) }, settings);
  if (reason) throw refusal(`${method} ${path} ${reason}.`);
}

export function requireOrigin(operation: Operation, settings: CallerSettings): void {
  const { url, gap } = chooseServer(operation, settings);
  if (gap) throw refusal(`There is nowhere to send the call: ${gap}.`);
  if (isAllowedOrigin(url, settings)) return;
  throw refusal(
    `The spec's server is ${url}, and a spec cannot choose where calls go. The user can allow it with ` +
      `--base-url ${url} (${settingName(settings, "baseUrl")}) or ${howToAllow(new URL(url).origin, settings)}.`,
  );
}

function endpointAt(api: Api, method: string, path: string): Endpoint {
  try {
    return api.findOperations(path, method)[0] ?? { method, path };
  } catch (error) {
    if (!isLookupError(error)) throw error;
    return { method, path };
  }
}

/** Why a redirect from `server` may not be followed, if so. On the API's own origin, `allow` and `deny` hold. */
export function whyNotFollow(api: Api, server: string, method: string, url: URL, settings: CallerSettings) {
  if (!isAllowedOrigin(url, settings)) return `the user can allow its origin with ${howToAllow(url.origin, settings)}`;
  if (url.origin !== new URL(server).origin || !(settings.allow || settings.deny)) return undefined;
  const address = url.origin + url.pathname;
  const path = address.startsWith(`${server}/`) ? address.slice(server.length) : url.pathname;
  const reason =
    whyForbidden(api, endpointAt(api, method, path), settings) ??
    whyDenied(api, { method, path: decodeLeniently(path) }, settings);
  return reason && `its target ${reason}`;
}
