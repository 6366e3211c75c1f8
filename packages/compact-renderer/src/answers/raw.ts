import { type Api, isObject, type Operation, type Schema, type SpecNode } from "@speclens/openapi-api-model";
import { type Block, codeLines } from "../blocks.js";
import { endpointBlock } from "../endpoint/operation.js";
import type { Answer, Frame } from "../output/answer.js";
import { lineOf, safeLine } from "../output/lines.js";
import { Pager } from "../output/pages.js";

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

export interface RawSelection {
  /** Undefined for every document, whole. */
  readonly nodes?: readonly SpecNode[];
  readonly followsReferences?: boolean;
  readonly title?: string;
  readonly page?: number | undefined;
}

/** A whole spec runs to thousands of pages, so the next one goes on from the last instead of from the start. */
const lastPagers = new WeakMap<Api, { readonly key: string; readonly pager: Pager }>();

/** Parts of the spec as YAML. */
export async function renderRaw(api: Api, selection: RawSelection, frame: Frame): Promise<Answer> {
  const { yamlLines } = await import("./yaml-excerpt.js");
  const { nodes, followsReferences, title, page = 1 } = selection;
  const places = nodes?.map(({ document, pointer }) => [document, pointer]);
  const key = JSON.stringify([places, followsReferences, title, frame.format, frame.maxTokens]);
  const readAndKeep = async (pager: Pager) => {
    lastPagers.delete(api);
    const answer = await pager.read(page, frame);
    if (pager.hasMore) lastPagers.set(api, { key, pager });
    return answer;
  };
  const last = lastPagers.get(api);
  if (last?.key === key && last.pager.page < page) return readAndKeep(last.pager);

  function* blocks(): Generator<Block> {
    if (title !== undefined) yield* codeLines(`# ${title}`);
    yield* yamlLines(api, followsReferences && nodes ? withReferences(api, nodes) : nodes);
  }
  return readAndKeep(new Pager({ blocks: blocks() }, frame));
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
