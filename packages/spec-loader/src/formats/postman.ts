import { STATUS_CODES } from "node:http";
import { convert } from "@scalar/postman-to-openapi";
import {
  isObject,
  type JsonObject,
  LookupError,
  messageOf,
  parseJson,
  stringifyJson,
} from "@speclens/openapi-api-model";
import { describeBodies } from "./postman-bodies.js";

type Variables = ReadonlyMap<unknown, unknown>;

const objectsIn = (list: unknown): JsonObject[] => (Array.isArray(list) ? list.filter(isObject) : []);
const joined = (parts: unknown, separator: string) => (Array.isArray(parts) ? parts.join(separator) : (parts ?? ""));

/**
 * The converter reads only a URL's `raw` text, takes `{{baseUrl}}` for a host name, assumes HTTPS, and drops a `:id`
 * that has no entry under `variable`. This writes a URL in the form that it understands.
 */
function spellOutUrl(given: unknown, variables: Variables): JsonObject {
  const url = isObject(given) ? given : { raw: given };
  const origin = `${url.protocol ? `${url.protocol}://` : ""}${joined(url.host, ".")}${url.port ? `:${url.port}` : ""}`;
  const raw = String(url.raw ?? `${origin}/${joined(url.path, "/")}`)
    .replace(/^((?:https?:\/\/)?)\{\{([^{}]+)\}\}/, (written, scheme: string, name: string) =>
      variables.get(name) ? `${scheme}${String(variables.get(name)).replace(/\/$/, "")}` : written,
    )
    .replace(/^(?=localhost\b|127\.0\.0\.1)/, "http://");
  const [path = "", search] = raw.split("?");
  const declared = objectsIn(url.variable);
  const undeclared = Array.from(path.matchAll(/\/:(\w+)/g), ([, key]) => ({ key })).filter(({ key }) =>
    declared.every((variable) => variable.key !== key),
  );
  const query = url.query ?? Array.from(new URLSearchParams(search), ([key, value]) => ({ key, value }));
  return { ...url, raw, query, variable: [...declared, ...undeclared] };
}

/** A JSON body with `"count": {{count}}` is JSON again once such variables are `null`. */
function withoutBareVariables(body: unknown): unknown {
  if (!isObject(body) || typeof body.raw !== "string" || !/^\s*(?:\{\s*"|\[)/.test(body.raw)) return body;
  return { ...body, raw: body.raw.replace(/(?<=[:,[]\s{0,20})\{\{[^{}"]*\}\}(?=\s*[,\]}])/g, "null") };
}

function prepare(items: unknown, variables: Variables): JsonObject[] {
  return objectsIn(items).map((item) => {
    if (Array.isArray(item.item)) return { ...item, item: prepare(item.item, variables) };
    const request = typeof item.request === "string" ? { method: "GET", url: item.request } : item.request;
    if (!isObject(request)) return item;
    return {
      ...item,
      request: { ...request, url: spellOutUrl(request.url, variables), body: withoutBareVariables(request.body) },
      // Without a status text, the converter calls any response successful.
      response: objectsIn(item.response).map((saved) => ({ status: STATUS_CODES[String(saved.code)], ...saved })),
    };
  });
}

export function convertPostman(collection: JsonObject, label: string): unknown {
  try {
    const variables = new Map(objectsIn(collection.variable).map(({ key, value }) => [key, value]));
    const spec = convert(stringifyJson({ ...collection, item: prepare(collection.item, variables) }));
    describeBodies(spec);
    // The round trip drops the members that are `undefined`.
    return parseJson(stringifyJson(spec));
  } catch (error) {
    const message = `${label} is a Postman collection that cannot be converted: ${messageOf(error)}.`;
    throw new LookupError("load_failed", message, { cause: error });
  }
}
