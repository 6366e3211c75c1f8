import { LookupError, type Operation, quote, type Server } from "@speclens/openapi-api-model";
import { type CallerSettings, settingName } from "../settings.js";
import { encodeInPath } from "./percent.js";

export function parseHttpUrl(text: string, base?: string): URL | undefined {
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

function readSetting(text: string, setting: string): URL {
  const url = parseHttpUrl(text);
  if (url && !(url.username || url.password || url.search || url.hash || url.host.includes("*"))) return url;
  // The value is not repeated: a URL with a user or a query may hold a secret.
  throw new LookupError(
    "invalid_config",
    `${setting} must be an http:// or https:// URL without a user, password, query or wildcard.`,
  );
}

function baseUrlOf(settings: CallerSettings): URL | undefined {
  if (settings.baseUrl === undefined) return undefined;
  return readSetting(settings.baseUrl, `--base-url (${settingName(settings, "baseUrl")})`);
}

/** Whether the user configured the origin of a URL. */
export function isAllowedOrigin(url: string | URL, settings: CallerSettings): boolean {
  const setting = `--allow-origin (${settingName(settings, "allowedOrigins")})`;
  const allowed = [baseUrlOf(settings), ...(settings.allowedOrigins ?? []).map((text) => readSetting(text, setting))];
  const origin = parseHttpUrl(String(url))?.origin;
  return origin !== undefined && allowed.some((candidate) => candidate?.origin === origin);
}

export function howToAllow(origin: string, settings: CallerSettings): string {
  return `--allow-origin ${origin} (${settingName(settings, "allowedOrigins")})`;
}

function fillVariables({ url, variables }: Server, { serverVariables = {} }: CallerSettings): string {
  return url.replace(/\{([^{}]+)\}/g, (written, name: string) => {
    const variable = variables.find((known) => known.name === name);
    const configured = Object.hasOwn(serverVariables, name) ? serverVariables[name] : undefined;
    return configured ?? variable?.default ?? variable?.enum?.[0] ?? written;
  });
}

const prefixOf = ({ origin, pathname }: URL) => origin + pathname.replace(/\/+$/, "");

/**
 * Where a request goes: the base URL, or else the operation's first allowed server, or else its first.
 * Without an absolute one, `url` is a base path at most and `gap` says what is missing.
 */
export function chooseServer(operation: Operation, settings: CallerSettings): { url: string; gap?: string } {
  const base = baseUrlOf(settings);
  if (base) return { url: prefixOf(base) };
  const written = operation.servers.map((server) => fillVariables(server, settings));
  const usable = written.flatMap((text) => (text.includes("{") ? [] : (parseHttpUrl(text) ?? [])));
  const chosen = usable.find((url) => isAllowedOrigin(url, settings)) ?? usable[0];
  if (chosen) return { url: prefixOf(chosen) };
  const [first = ""] = written;
  const fix = `--base-url (${settingName(settings, "baseUrl")})`;
  if (first.includes("{")) {
    const variables = settingName(settings, "serverVariables");
    return { url: "", gap: `the spec's server ${quote(first)} has a variable to fill. Set ${variables} or ${fix}` };
  }
  const gap = first === "" ? "the spec names no server" : `the spec's server ${quote(first)} is no absolute HTTP URL`;
  return { url: first.startsWith("/") ? encodeInPath(first) : "", gap: `${gap}. Set ${fix}` };
}
