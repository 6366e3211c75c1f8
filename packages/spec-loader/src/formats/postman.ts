import { convert } from "@scalar/postman-to-openapi";
import {
  isObject,
  type JsonObject,
  LookupError,
  messageOf,
  parseJson,
  stringifyJson,
} from "@speclens/openapi-api-model";

const objectsIn = (list: unknown): JsonObject[] => (Array.isArray(list) ? list.filter(isObject) : []);
const joined = (parts: unknown, separator: string) => (Array.isArray(parts) ? parts.join(separator) : (parts ?? ""));

/**
 * The converter reads only a URL's `raw` text, takes `{{baseUrl}}` for a host name, and drops a `:id` that has
 * no entry under `variable`. This writes each request's URL in the form that it understands.
 */
function spellOutUrls(items: unknown, variables: ReadonlyMap<unknown, unknown>): void {
  for (const item of objectsIn(items)) {
    spellOutUrls(item.item, variables);
    const request = typeof item.request === "string" ? { method: "GET", url: item.request } : item.request;
    if (!isObject(request)) continue;
    const url = isObject(request.url) ? request.url : { raw: request.url };
    const origin = `${url.protocol ? `${url.protocol}://` : ""}${joined(url.host, ".")}${url.port ? `:${url.port}` : ""}`;
    const raw = String(url.raw ?? `${origin}/${joined(url.path, "/")}`).replace(
      /^((?:https?:\/\/)?)\{\{([^{}]+)\}\}/,
      (written, scheme: string, name: string) => (variables.get(name) ? `${scheme}${variables.get(name)}` : written),
    );
    const [path = "", search] = raw.split("?");
    const declared = objectsIn(url.variable);
    const undeclared = Array.from(path.matchAll(/\/:(\w+)/g), ([, key]) => ({ key })).filter(({ key }) =>
      declared.every((variable) => variable.key !== key),
    );
    const query = url.query ?? Array.from(new URLSearchParams(search), ([key, value]) => ({ key, value }));
    Object.assign(item, {
      request: { ...request, url: { ...url, raw, query, variable: [...declared, ...undeclared] } },
    });
  }
}

export function convertPostman(collection: JsonObject, label: string): unknown {
  try {
    spellOutUrls(collection.item, new Map(objectsIn(collection.variable).map(({ key, value }) => [key, value])));
    // The round trip drops the `undefined` members that the converter leaves.
    return parseJson(stringifyJson(convert(stringifyJson(collection))));
  } catch (error) {
    const message = `${label} is a Postman collection that cannot be converted: ${messageOf(error)}.`;
    throw new LookupError("load_failed", message, { cause: error });
  }
}
