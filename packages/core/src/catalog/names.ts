import { basename, dirname, resolve } from "node:path";
import { isLookupError, oneLine } from "@speclens/openapi-api-model";
import { expandSpecs, isSpecCollection, webUrlOf } from "@speclens/openapi-spec-loader";
import type { ApiOptions } from "../options.js";

export interface NamedApi extends ApiOptions {
  readonly name: string;
  /** It was found in a folder or by a glob. */
  readonly isFound?: boolean;
}

export const isCollection = ({ spec }: ApiOptions, cwd: string): boolean =>
  typeof spec === "string" && isSpecCollection(spec, cwd);

async function expand(api: ApiOptions, cwd: string): Promise<NamedApi[]> {
  const { spec, name } = api;
  const isLocation = typeof spec === "string" || spec instanceof URL;
  if (!isLocation || api.unavailable !== undefined) return [{ ...api, name: name ?? "api" }];
  try {
    const found = await expandSpecs(String(spec), cwd);
    const isFound = isCollection(api, cwd);
    const nameOf = (own: string) => (name === undefined ? own : isFound ? `${name}/${own}` : name);
    return found.map((one) => ({ ...api, spec: one.spec, name: nameOf(one.name), isFound }));
  } catch (error) {
    if (!isLookupError(error)) throw error;
    return [{ ...api, name: name ?? basename(String(spec)), unavailable: error.message }];
  }
}

/** What tells apart two specs that would have the same name: their folders, or their ports and paths. */
function longerName({ spec, name }: NamedApi, cwd: string): string {
  if (typeof spec !== "string") return name;
  const url = webUrlOf(spec);
  if (url) return `${url.host}${url.pathname.replace(/\/$|\.(json|ya?ml)$/i, "")}`;
  const folder = basename(dirname(resolve(cwd, spec)));
  return /^(openapi|swagger)$/i.test(name) ? folder : `${folder}/${name}`;
}

/** Every API under a name of its own. A name is printed as `[name]`, so it holds no bracket. */
export async function nameApis(apis: readonly ApiOptions[], cwd: string): Promise<NamedApi[]> {
  const named = (await Promise.all(apis.map((api) => expand(api, cwd)))).flat();
  const counts = new Map<string, number>();
  for (const { name } of named) counts.set(name, (counts.get(name) ?? 0) + 1);
  const taken = new Set<string>();
  return named.map((api) => {
    const keepsName =
      counts.get(api.name) === 1 || apis.some(({ name, spec }) => name === api.name && spec === api.spec);
    const base = oneLine(keepsName ? api.name : longerName(api, cwd)).replace(/[[\]]/g, "") || "api";
    let name = base;
    for (let number = 2; taken.has(name); number++) name = `${base}-${number}`;
    taken.add(name);
    return { ...api, name };
  });
}
