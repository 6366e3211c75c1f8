import { MAX_DEPTH } from "../values.js";

type Tree = Map<string, unknown>;

/** The fields of a query string or form. A repeated name gives a list. */
export function parseFields(text: string): Map<string, string | string[]> {
  const fields = new Map<string, string | string[]>();
  for (const [name, value] of new URLSearchParams(text)) {
    const earlier = fields.get(name);
    if (Array.isArray(earlier)) earlier.push(value);
    else fields.set(name, earlier === undefined ? value : [earlier, value]);
  }
  return fields;
}

/** False when the place is taken. */
function insert(tree: Tree, [key = "", ...rest]: readonly string[], value: unknown): boolean {
  if (rest.length === 0) return !tree.has(key) && Boolean(tree.set(key, value));
  if (!tree.has(key)) tree.set(key, new Map());
  const branch = tree.get(key);
  return branch instanceof Map && insert(branch, rest, value);
}

function toValue(node: unknown): unknown {
  if (!(node instanceof Map)) return node;
  const entries = [...(node as Tree)].map(([key, member]) => [key, toValue(member)] as const);
  const isList = entries.every(([key], index) => key === String(index));
  return isList ? entries.map(([, member]) => member) : Object.fromEntries(entries);
}

/** Reads names such as `a[b][0]` and `a[]` into the value of `a`, where `nests` says so. */
export function nestFields(
  fields: Iterable<readonly [string, unknown]>,
  nests: (root: string, name: string) => boolean,
): Map<string, unknown> {
  const tree: Tree = new Map();
  for (const [name, value] of fields) {
    const [, root, steps = "", listMark] = /^([^[\]]+)((?:\[[^[\]]+\])*)(\[\])?$/.exec(name) ?? [];
    const keys = steps === "" ? [] : steps.slice(1, -1).split("][");
    const isNested = root !== undefined && root !== name && keys.length < MAX_DEPTH && nests(root, name);
    if (!isNested || !insert(tree, [root, ...keys], listMark ? [value].flat() : value)) tree.set(name, value);
  }
  return new Map([...tree].map(([name, node]) => [name, toValue(node)]));
}
