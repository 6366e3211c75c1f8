import {
  type Api,
  isObject,
  type Operation,
  type Pointer,
  type Schema,
  type SpecNode,
} from "@speclens/openapi-api-model";
import { type Block, codeLines } from "../blocks.js";
import { endpointBlock } from "../endpoint/operation.js";
import type { Answer, Frame } from "../output/answer.js";
import { lineOf, safeLine } from "../output/lines.js";
import { paginate } from "../output/pages.js";

type Stringify = (value: unknown) => string;

/** Parts of a document under their own keys. A leaf is read when its page is reached. */
type Excerpt = Map<string, Excerpt | (() => unknown)>;

function addTo(excerpt: Excerpt, [key, ...rest]: Pointer, read: () => unknown): void {
  if (key === undefined) return;
  const present = excerpt.get(key);
  if (rest.length === 0) excerpt.set(key, read);
  else if (typeof present !== "function") {
    const inner = present ?? new Map();
    excerpt.set(key, inner);
    addTo(inner, rest, read);
  }
}

/** A whole document, split as far down as the single paths and components. */
function wholeExcerpt(api: Api, document: string, pointer: Pointer = []): Excerpt | (() => unknown) {
  const isContainer = pointer.length <= (pointer[0] === "components" ? 2 : 1);
  const keys = isContainer ? api.store.keys(document, pointer) : [];
  if (keys.length === 0 || keys[0] === "0") return () => api.store.get(document, pointer);
  return new Map(keys.map((key) => [key, wholeExcerpt(api, document, [...pointer, key])]));
}

function* excerptLines(excerpt: Excerpt, stringify: Stringify, indent = ""): Generator<Block> {
  const indented = (yaml: string) => codeLines(yaml.replace(/\n$/, "").replace(/^(?=.)/gm, indent));
  for (const [key, part] of excerpt) {
    if (typeof part === "function") yield* indented(stringify(new Map([[key, part()]])));
    else {
      yield* indented(stringify(new Map([[key, null]])).replace(/ null\n$/, ""));
      yield* excerptLines(part, stringify, `${indent}  `);
    }
  }
}

/** The nodes, and then all that they refer to, nearest first. */
function withReferences(api: Api, starts: readonly SpecNode[]): SpecNode[] {
  const nodes = [...starts];
  const seen = new Set<string>();
  for (const node of nodes) {
    const values = [node.value];
    for (const value of values) {
      if (typeof value !== "object" || value === null) continue;
      for (const member of Object.values(value)) values.push(member);
      const target = isObject(value) && typeof value.$ref === "string" && api.resolver.resolve(value.$ref, node);
      if (!target || target.kind === "missing" || seen.has(target.id)) continue;
      seen.add(target.id);
      nodes.push(target.node);
    }
  }
  return nodes;
}

/** Where an operation is written, with what it inherits from its path item. */
export function nodesOf({ node, pathItem }: Operation): SpecNode[] {
  const { value, document, pointer } = pathItem;
  const inherited = ["servers", "parameters"].flatMap((key) =>
    isObject(value) && value[key] !== undefined ? [{ value: value[key], document, pointer: [...pointer, key] }] : [],
  );
  return [...inherited, node];
}

/** A document's path from the root's folder. It has no query, which may hold a secret. */
function documentName(document: string, rootUrl: string): string {
  const address = (url: string) => url.replace(/[?#].*$/, "").replace(/\/\/[^/]*@/, "//");
  const folder = address(rootUrl).replace(/[^/]*$/, "");
  return address(document).startsWith(folder) ? address(document).slice(folder.length) : address(document);
}

export interface RawSelection {
  /** Undefined for every document, whole. */
  readonly nodes?: readonly SpecNode[];
  readonly followsReferences?: boolean;
  readonly title?: string;
  readonly page?: number | undefined;
}

/** Parts of the spec as YAML. Each further document follows under its name. */
export async function renderRaw(api: Api, selection: RawSelection, frame: Frame): Promise<Answer> {
  const { yamlText: stringify } = await import("../output/yaml-text.js");
  const { nodes, followsReferences, title, page } = selection;

  const documents = new Map<string, Excerpt | (() => unknown)>();
  if (nodes === undefined) {
    for (const document of new Set([api.store.rootUrl, ...api.store.documents()])) {
      documents.set(document, wholeExcerpt(api, document));
    }
  }
  for (const { document, pointer, value } of followsReferences && nodes ? withReferences(api, nodes) : (nodes ?? [])) {
    const excerpt = pointer.length === 0 ? () => value : (documents.get(document) ?? new Map());
    documents.set(document, excerpt);
    if (typeof excerpt !== "function") addTo(excerpt, pointer, () => value);
  }

  function* blocks(): Generator<Block> {
    if (title !== undefined) yield* codeLines(`# ${title}`);
    for (const [document, excerpt] of documents) {
      const isOnlyRoot = documents.size === 1 && document === api.store.rootUrl;
      if (!isOnlyRoot) yield* codeLines(`--- # ${documentName(document, api.store.rootUrl)}`);
      if (typeof excerpt === "function") yield* codeLines(stringify(excerpt()).trimEnd());
      else yield* excerptLines(excerpt, stringify);
    }
  }
  return paginate({ blocks: blocks() }, frame, page);
}

/** Operations as the spec writes them, with what they reference. */
export function renderRawEndpoint(api: Api, operations: readonly Operation[], page: number | undefined, frame: Frame) {
  const title = operations.map((operation) => safeLine(lineOf(endpointBlock(operation, frame.keyPrefix)))).join("\n# ");
  return renderRaw(api, { nodes: operations.flatMap(nodesOf), followsReferences: true, title, page }, frame);
}

export function renderRawSchema(api: Api, { name = "" }: Schema, page: number | undefined, frame: Frame) {
  const node = api.schemaNode(name);
  return renderRaw(api, { nodes: node ? [node] : [], followsReferences: true, page }, frame);
}
