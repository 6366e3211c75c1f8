import { LookupError } from "./errors.js";
import type { OperationOutline } from "./types.js";

/** Whether `text` fits a glob in which `*` stands for anything, slashes included. */
export function matchesGlob(glob: string, text: string): boolean {
  const [first = "", ...rest] = glob.split("*");
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of rest) {
    const index = text.indexOf(piece, at);
    if (index < 0) return false;
    at = index + piece.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}

/** Segments that say where an API lives rather than what an endpoint does: `api`, `rest`, `v3`, `2010-04-01`. */
const MOUNT_SEGMENT = /^(apis?|rest|v?\d[\w.-]*)$/i;

/** How many leading segments all the endpoints share. */
function sharedDepth(outline: readonly OperationOutline[]): number {
  const paths = outline.filter(({ isWebhook }) => !isWebhook).map(({ path }) => path.split("/").slice(1));
  const first = paths[0] ?? [];
  const depth = first.findIndex((segment, index) => paths.some((path) => path[index] !== segment));
  return depth < 0 ? Math.max(first.length - 1, 0) : depth;
}

/** A function that gives a path as written, then without each further segment of its shared prefix. */
export function createPrefixStripper(outline: readonly OperationOutline[]): (path: string) => string[] {
  const depth = sharedDepth(outline);
  return (path) => {
    const segments = path.split("/").slice(1);
    const spellings = [path];
    for (let cut = 1; cut < segments.length; cut++) {
      if (cut > depth && !MOUNT_SEGMENT.test(segments[cut - 1] ?? "")) break;
      spellings.push(`/${segments.slice(cut).join("/")}`);
    }
    return spellings;
  };
}

const withoutNames = (path: string) => path.replace(/\{[^{}]*\}/g, "{}");

function parsePattern(pattern: string, methods: ReadonlySet<string>): { method: string; fits(path: string): boolean } {
  const words = pattern.trim().split(/\s+/);
  const isMethodAlone = words.length === 1 && methods.has(words[0] ?? "");
  const [method = "*", path = ""] = isMethodAlone ? [words[0], "*"] : words.length === 1 ? ["*", words[0]] : words;
  if (words.length > 2 || path === "" || (method !== "*" && !methods.has(method.toUpperCase()))) {
    throw new LookupError(
      "invalid_argument",
      `The pattern ${JSON.stringify(pattern)} is malformed. Write "METHOD /path" with * as a wildcard ` +
        `("GET /orders/*", "* /orders/*") or a bare prefix ("orders"). Methods: ${[...methods].join(", ")}.`,
    );
  }
  const isBare = words.length === 1 || !/^[/*]/.test(path);
  const rooted = withoutNames(/^[/*]/.test(path) ? path : `/${path}`);
  const glob = isBare ? `${rooted.toLowerCase()}${path.includes("*") ? "" : "*"}` : rooted;
  return {
    method: method.toUpperCase(),
    fits: (candidate) => matchesGlob(glob, withoutNames(isBare ? candidate.toLowerCase() : candidate)),
  };
}

/**
 * A test for operations from patterns such as `GET /v1/auth/*`, `* /orders/*` or the bare prefix `orders`.
 * Any one pattern must fit. A prefix that the API's paths share may be left out.
 * @throws LookupError `invalid_argument` for a malformed pattern.
 */
export function compilePatterns(
  patterns: readonly string[],
  outline: readonly OperationOutline[],
): (operation: Pick<OperationOutline, "method" | "path">) => boolean {
  const standard = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS", "TRACE", "QUERY"];
  const methods = new Set([...standard, ...outline.map(({ method }) => method)]);
  const parsed = patterns.map((pattern) => parsePattern(pattern, methods));
  const spellingsOf = createPrefixStripper(outline);
  return ({ method, path }) => {
    const spellings = spellingsOf(path.startsWith("/") ? path : `/${path}`);
    return parsed.some(
      (pattern) => (pattern.method === "*" || pattern.method === method) && spellings.some(pattern.fits),
    );
  };
}
