import { decodeLeniently } from "@speclens/openapi-ref-resolver";

/** Literal text, or a variable. `spansSlashes` is set by `{name+}`, `{+name}`, `{*name}`, hapi's `{name*}` and `{name=**}`. */
export type TemplatePart = string | { readonly name: string; readonly spansSlashes: boolean };

/** Splits a spec's path key into the path that is sent, a fixed `?query`, and a `#suffix` that is never sent. */
export function splitPathKey(key: string): { path: string; query: string; suffix: string } {
  // RFC 6570's `{?a,b}` only repeats the query parameters, and in ASP.NET's optional `{id?}` the mark starts no query.
  const plain = key.includes("?") ? key.replace(/\{[?&][^{}]*\}/g, "").replaceAll("?}", "}") : key;
  const [, path = "", query = "", suffix = ""] = /^([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/s.exec(plain) ?? [];
  return { path, query, suffix };
}

/** The literals and variables of a path, in order. A whole segment in Express style (`:id`) is a variable too. */
export function parseTemplate(path: string): TemplatePart[] {
  const parts: TemplatePart[] = [];
  let end = 0;
  for (const match of path.matchAll(/\{([^{}]+)\}|(?<=\/):([A-Za-z_]\w*)(?=\/|$)/g)) {
    if (match.index > end) parts.push(path.slice(end, match.index));
    const [written = "", shape = ""] = (match[1] ?? match[2] ?? "").split("=");
    const name = written.replace(/^(?:\*\*|[+*])|[+*]$/g, "");
    parts.push({ name, spansSlashes: name !== written || /\*\*|\//.test(shape) });
    end = match.index + match[0].length;
  }
  if (end < path.length) parts.push(path.slice(end));
  return parts;
}

/**
 * The values that `path` gives the template's variables, decoded, or undefined when it does not fit.
 * A spec is untrusted, so this remembers dead ends instead of building a regular expression that could backtrack.
 */
export function matchTemplate(
  parts: readonly TemplatePart[],
  path: string,
  spansSlashes: (name: string) => boolean = () => false,
): Map<string, string> | undefined {
  const values = new Map<string, string>();
  /** Per part and furthest end, the last end that has not failed yet. */
  const deadEnds = new Map<number, number>();
  const matchFrom = (index: number, at: number): boolean => {
    const part = parts[index];
    if (part === undefined) return at === path.length;
    if (typeof part === "string") return path.startsWith(part, at) && matchFrom(index + 1, at + part.length);
    const slash = part.spansSlashes || spansSlashes(part.name) ? -1 : path.indexOf("/", at);
    const furthest = slash < 0 ? path.length : slash;
    const state = index * (path.length + 1) + furthest;
    const untried = deadEnds.get(state) ?? furthest;
    for (let end = untried; end > at; end--) {
      if (!matchFrom(index + 1, end)) continue;
      values.set(part.name, decodeLeniently(path.slice(at, end)));
      return true;
    }
    deadEnds.set(state, Math.min(at, untried));
    return false;
  };
  return matchFrom(0, 0) ? values : undefined;
}
