import { isDeepStrictEqual } from "node:util";
// The package's main file is UMD, which bundlers cannot follow. This build is bundled into ours.
import {
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  stripComments,
} from "jsonc-parser/lib/esm/main.js";
import { InitError } from "../init-error.js";
import { type EntryPath, isTable, type Table } from "../types.js";

// The library's own `modify` reformats the lines beside a change and moves their comments, so it only reads here.

function treeOf(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (!error) return tree;
  const line = text.slice(0, error.offset).split(/\r\n?|\n/).length;
  const problem = printParseErrorCode(error.error).replace(/\B[A-Z]/g, " $&");
  throw new InitError(`is not valid JSON (line ${line}: ${problem.toLowerCase()})`);
}

function toValue(node: Node): unknown {
  if (node.type === "array") return node.children?.map(toValue);
  if (node.type !== "object") return node.value;
  return Object.fromEntries((node.children ?? []).map((property) => (property.children ?? []).map(toValue)));
}

/** Of repeated keys, clients read the last. */
function member(object: Node | undefined, key: string): Node | undefined {
  return object?.children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}

function styleOf(text: string): { newline: string; step: string } {
  return { newline: /\r\n?|\n/.exec(text)?.[0] ?? "\n", step: /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  " };
}

function print(value: unknown, text: string, indent: string): string {
  const { newline, step } = styleOf(text);
  return JSON.stringify(value, null, step).replaceAll("\n", newline + indent);
}

function replace(text: string, node: Node, value: unknown): string {
  const printed = print(value, text, indentAt(text, node.offset));
  return text.slice(0, node.offset) + printed + text.slice(node.offset + node.length);
}

/** Adds a member at the end of an object, after any comments there. */
function append(text: string, object: Node, key: string, value: unknown): string {
  const { newline, step } = styleOf(text);
  const last = object.children?.at(-1);
  const start = last ? last.offset + last.length : object.offset + 1;
  const close = object.offset + object.length - 1;
  const tail = text.slice(start, close).trimEnd();
  const hasTrailingComma = stripComments(tail).includes(",");
  const outer = indentAt(text, object.offset);
  const lastIndent = last ? indentAt(text, last.offset) : "";
  const indent = lastIndent.length > outer.length ? lastIndent : outer + step;
  const added = `${newline}${indent}${JSON.stringify(key)}: ${print(value, text, indent)}${hasTrailingComma ? "," : ""}`;
  const gap = text.slice(start + tail.length, close);
  const closing = gap.includes(newline) ? gap : newline + outer;
  return text.slice(0, start) + (last && !hasTrailingComma ? "," : "") + tail + added + closing + text.slice(close);
}

/** Sets the member at `path` with the smallest edits, so that comments inside it stay too. */
function set(text: string, path: readonly string[], value: unknown): string {
  const parent = path.slice(0, -1).reduce(member, treeOf(text));
  const key = path.at(-1) as string;
  if (parent?.type !== "object") return set(text, path.slice(0, -1), { [key]: value });
  const node = member(parent, key);
  if (!node) return append(text, parent, key, value);
  const current = toValue(node);
  if (isDeepStrictEqual(current, value)) return text;
  if (isTable(current) && isTable(value) && Object.keys(current).every((name) => Object.hasOwn(value, name))) {
    return Object.entries(value).reduce((result, [name, inner]) => set(result, [...path, name], inner), text);
  }
  return replace(text, node, value);
}

export function parse(text: string): unknown {
  const tree = treeOf(text);
  return tree ? toValue(tree) : {};
}

export function withEntry(text: string, path: EntryPath, entry: Table): string {
  if (treeOf(text)) return set(text, path, entry);
  const { newline } = styleOf(text);
  const comments = text.trim() && text.trimEnd() + newline;
  return set(`${comments}{}${newline}`, path, entry);
}
