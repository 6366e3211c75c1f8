import { type Limits, limitError } from "../settings.js";

/** What a value weighs, written out, beside its strings. */
const BYTES_PER_VALUE = 16;

interface Extent {
  bytes: number;
  height: number;
  /** While the value's members are being visited: its depth. */
  openAt: number | undefined;
}

const escapeStep = (key: string) => key.replaceAll("~", "~0").replaceAll("/", "~1").replaceAll("%", "%25");

/**
 * Makes a graph of shared values (from YAML aliases) safe to treat as a tree, in place: a value inside itself
 * becomes a `$ref`, and depth and size are checked as if each alias were written out. Linear in the graph.
 */
export function untangle(root: unknown, sourceLength: number, label: string, limits: Limits): void {
  const extents = new Map<object, Extent>();
  const path: string[] = [];
  const tooDeep = () => limitError(`${label} is nested too deeply`, "maxDepth", limits);
  let added = -sourceLength;

  function visit(container: Record<string, unknown>): Extent {
    if (path.length >= limits.maxDepth) throw tooDeep();
    const extent: Extent = { bytes: 0, height: 1, openAt: path.length };
    extents.set(container, extent);
    const isList = Array.isArray(container);
    for (const key of Object.keys(container)) {
      const value = container[key];
      const characters = (isList ? 0 : key.length) + (typeof value === "string" ? value.length : 0);
      added += characters;
      extent.bytes += BYTES_PER_VALUE + characters;
      if (typeof value !== "object" || value === null) continue;
      let inner = extents.get(value);
      if (inner?.openAt !== undefined) {
        container[key] = { $ref: ["#", ...path.slice(0, inner.openAt).map(escapeStep)].join("/") };
        continue;
      }
      path.push(key);
      if (inner) added += inner.bytes;
      inner ??= visit(value as Record<string, unknown>);
      if (path.length + inner.height > limits.maxDepth) throw tooDeep();
      path.pop();
      extent.bytes += inner.bytes;
      extent.height = Math.max(extent.height, inner.height + 1);
    }
    if (added > limits.maxAliasBytes)
      throw limitError(`The aliases in ${label} expand too far`, "maxAliasBytes", limits);
    extent.openAt = undefined;
    return extent;
  }

  if (typeof root === "object" && root !== null) visit(root as Record<string, unknown>);
}
