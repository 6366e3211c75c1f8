import {
  decodeLeniently,
  matchTemplate,
  type Operation,
  parseAddress,
  parseTemplate,
  splitPathKey,
  withoutOrigin,
} from "@speclens/openapi-api-model";
import { parseFields } from "./fields.js";

export interface AddressValues {
  readonly origin: string | undefined;
  readonly path: ReadonlyMap<string, string>;
  /** For a respelled template, such as `/pets/:id` for `/pets/{petId}`: the address's name to the spec's. */
  readonly aliases: ReadonlyMap<string, string>;
  readonly query: ReadonlyMap<string, string | string[]>;
}

const PLACEHOLDER = /^(?:\{([^{}"]+)\}|\{\{([^{}]+)\}\}|:([A-Za-z_]\w*))$/;

const segmentsOf = (path: string) => path.replace(/^\/|\/$/g, "").split("/");

function matchSegments(template: readonly string[], given: readonly string[], operation: Operation) {
  const spans = (name: string) => operation.parameters.some((known) => known.spansSlashes && known.name === name);
  const fold = (segment = "") => decodeLeniently(segment).toLowerCase();
  const respelled = given.map((segment, index) =>
    fold(segment) === fold(template[index]) ? template[index] : segment,
  );
  return matchTemplate(parseTemplate(`/${template.join("/")}`), `/${respelled.join("/")}`, spans);
}

/** The address may start with a base path, or leave out a prefix that the API's paths share. */
function matchPath(path: string, operation: Operation, servers: readonly string[]): Map<string, string> | undefined {
  const template = segmentsOf(splitPathKey(operation.path).path);
  const given = segmentsOf(path);
  const base = servers.map(withoutOrigin).find((prefix) => prefix !== "/" && path.startsWith(`${prefix}/`));
  let values = base ? matchSegments(template, given.slice(segmentsOf(base).length), operation) : undefined;
  for (let cut = 0; !values && cut < given.length; cut++) values = matchSegments(template, given.slice(cut), operation);
  for (let cut = 1; !values && cut < template.length; cut++)
    values = matchSegments(template.slice(cut), given, operation);
  return values;
}

/** The values that a concrete path or a URL holds. A key or an operationId holds none. */
export function readAddress(address: string, operation: Operation, server: string): AddressValues {
  const { target } = parseAddress(address, undefined, (word) => word === operation.method);
  const isName = target === operation.path || target.toLowerCase() === operation.operationId?.toLowerCase();
  const written = splitPathKey(isName ? "" : withoutOrigin(target));
  const servers = [...operation.servers.map(({ url }) => url), server];
  const isPath = !isName && target.includes("/");
  const path = new Map<string, string>();
  const aliases = new Map<string, string>();
  for (const [name, value] of (isPath && matchPath(written.path, operation, servers)) || []) {
    const alias = PLACEHOLDER.exec(value)?.slice(1).find(Boolean);
    if (alias) aliases.set(alias, name);
    else path.set(name, value);
  }
  const query = [...parseFields(written.query)].filter(([name, value]) => value !== `{${name}}`);
  const origin = /^https?:/i.test(target) && URL.canParse(target) ? new URL(target).origin : undefined;
  return { origin, path, aliases, query: new Map(query) };
}
