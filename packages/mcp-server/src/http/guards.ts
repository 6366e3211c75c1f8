import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isIPv4 } from "node:net";
import { type HttpSettings, hostnameOf, isLoopback, TOKEN_VARIABLE } from "./settings.js";

export interface Refusal {
  readonly status: number;
  readonly message: string;
  readonly headers?: Readonly<Record<string, string>>;
}

type Guard = (headers: IncomingHttpHeaders, settings: HttpSettings) => Refusal | undefined;

/** Stops a web page that has pointed its own DNS name at this machine. No page can do that with an IP address. */
export const checkHost: Guard = (headers, { host, publicHosts }) => {
  const name = hostnameOf(headers.host ?? "") ?? "";
  const isAddress = isIPv4(name) || name.startsWith("[");
  if (isLoopback(name) || name === host || publicHosts.includes(name)) return undefined;
  if (isAddress && !isLoopback(host)) return undefined;
  return { status: 403, message: "This Host is not accepted. The server can be started with --public-host NAME." };
};

/** Only browsers send an Origin. */
export const checkOrigin: Guard = ({ origin }, { browserOrigins }) => {
  if (origin === undefined || browserOrigins.includes(origin)) return undefined;
  if (isLoopback(URL.parse(origin)?.hostname ?? "")) return undefined;
  return { status: 403, message: "This Origin is not accepted. The server can be started with --browser-origin URL." };
};

/** Digests have one length, so comparing them takes the same time whatever was sent. */
const digest = (text: string) => createHash("sha256").update(text).digest();

export const checkToken: Guard = ({ authorization = "" }, { token }) => {
  const given = /^Bearer +(.+)$/i.exec(authorization)?.[1];
  if (token === undefined || timingSafeEqual(digest(given ?? ""), digest(token))) return undefined;
  return {
    status: 401,
    message: `Send "Authorization: Bearer TOKEN" with the server's ${TOKEN_VARIABLE}.`,
    // RFC 6750, 3.1: a request without a token gets no error code.
    headers: { "www-authenticate": given === undefined ? "Bearer" : 'Bearer error="invalid_token"' },
  };
};
