import { BlockList, isIPv4 } from "node:net";
import type { FetchOptions } from "../types.js";
import { isLoopback, portOf, splitHost } from "./urls.js";

function isInRange(address: string, range: string): boolean {
  const [network = "", bits] = range.split("/");
  if (!isIPv4(address) || !isIPv4(network) || !(Number(bits) <= 32)) return false;
  const list = new BlockList();
  list.addSubnet(network, Number(bits));
  return list.check(address);
}

/** One entry of NO_PROXY, read as curl does: `*`, a domain with its subdomains, `host:port`, or an IPv4 range. */
function isExempt(url: URL, entry: string): boolean {
  if (entry === "*") return true;
  if (/\/\d+$/.test(entry)) return isInRange(url.hostname, entry);
  const { host, port } = splitHost(entry.replace(/^\*?\./, ""));
  return (port === undefined || port === portOf(url)) && `.${url.hostname}`.endsWith(`.${host}`);
}

/** The proxy that a request to `url` goes through, if any. */
export function proxyFor(url: URL, { proxy, env = process.env }: FetchOptions): string | undefined {
  const variable = (name: string) => env[name.toLowerCase()] || env[name];
  const chosen = proxy || (url.protocol === "https:" && variable("HTTPS_PROXY")) || variable("HTTP_PROXY");
  if (!chosen || isLoopback(url)) return undefined;
  const exemptions = (variable("NO_PROXY") ?? "").split(/[\s,]+/).filter(Boolean);
  if (exemptions.some((entry) => isExempt(url, entry))) return undefined;
  return chosen.includes("://") ? chosen : `http://${chosen}`;
}
