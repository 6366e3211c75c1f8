import { keyOf, type SpecNode } from "@speclens/openapi-ref-resolver";
import type { SpecReader } from "../spec-reader.js";
import type { Server } from "../types.js";
import { fieldsOf, textOf, textsOf } from "../values.js";

function specLocation(spec: SpecReader): URL | undefined {
  const { rootUrl } = spec.store;
  const url = spec.store.baseUrl?.(rootUrl) ?? rootUrl;
  return /^https?:/.test(url) ? new URL(url) : undefined;
}

/** A relative server is relative to where the spec is served. `URL` would escape the braces of variables. */
function absolute(url: string, location: URL | undefined): string {
  if (url.startsWith("//")) return `${location?.protocol ?? "https:"}${url}`;
  if (/^([a-z][a-z\d+.-]*:\/\/|\{)/i.test(url)) return url;
  if (/^(localhost|[\w-]+(\.[\w-]+)+)(:\d+)?(\/|$)/.test(url) && !/^v?\d+(\.\d+){1,2}(\/|$)/.test(url)) {
    return `${/^(localhost|127\.)/.test(url) ? "http" : "https"}://${url}`;
  }
  if (!location || !URL.canParse(url, location.href)) return url;
  const { origin, pathname } = new URL(url, location);
  return origin + pathname.replaceAll("%7B", "{").replaceAll("%7D", "}");
}

function withoutFinalSlash(url: string): string {
  return url.endsWith("/") ? url.slice(0, -1) : url;
}

export function readServers(list: SpecNode, spec: SpecReader): Server[] {
  if (!Array.isArray(list.value)) return [];
  return list.value.flatMap((_, index) => {
    const node = spec.member(list, String(index));
    const { url = node.value, description } = fieldsOf(node.value);
    if (typeof url !== "string") return [];
    const variables = spec.members(node, "variables").map((variable) => {
      const fields = fieldsOf(variable.value);
      const preset = fields.default === "" ? "" : textOf(fields.default);
      return {
        name: keyOf(variable),
        default: preset,
        enum: Array.isArray(fields.enum) ? textsOf(fields.enum) : undefined,
      };
    });
    return {
      url: withoutFinalSlash(absolute(url.trim(), specLocation(spec))),
      description: textOf(description),
      variables,
    };
  });
}

/** Swagger 2's `host`, `basePath` and `schemes`. An operation may have schemes of its own. */
export function readSwaggerServers(spec: SpecReader, ownSchemes?: unknown): Server[] {
  const location = specLocation(spec);
  const written = textOf(spec.root("host").value)?.replace(/^https?:\/\//, "");
  const host = written ?? location?.host;
  const basePath = withoutFinalSlash((textOf(spec.root("basePath").value) ?? "").replace(/^\/?/, "/"));
  const server = (url: string): Server => ({ url, description: undefined, variables: [] });
  if (host === undefined) return basePath === "" ? [] : [server(basePath)];
  const schemes = textsOf(ownSchemes ?? spec.root("schemes").value);
  if (schemes.length === 0) schemes.push(location?.protocol.slice(0, -1) ?? "https");
  schemes.sort((a, b) => Number(b === "https") - Number(a === "https"));
  return schemes.map((scheme) => server(`${scheme}://${withoutFinalSlash(host)}${basePath}`));
}

/** The root's servers. Without any, the API is where the spec is served. */
export function readRootServers(spec: SpecReader): Server[] {
  const servers = readServers(spec.root("servers"), spec);
  return servers.length > 0 ? servers : readSwaggerServers(spec);
}
