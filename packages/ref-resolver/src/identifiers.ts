import { type DocumentStore, isObject } from "./document-store.js";
import { documentUrlOf } from "./parse-ref.js";
import { children, type SpecNode } from "./spec-node.js";

/** The URL that a schema gives itself with `$id`, or an OpenAPI 3.2 document with `$self`. */
export function ownUrlOf(value: unknown, baseUrl: string): string | undefined {
  const written = isObject(value) ? (value.$id ?? value.$self) : undefined;
  return typeof written === "string" ? documentUrlOf(written, baseUrl) : undefined;
}

/**
 * All that names itself: `$id` and a document's `$self` under its absolute URL, `$anchor` under `<resource>#<anchor>`.
 * This reads all documents, so the resolver asks only once a pointer has failed.
 */
export function findIdentifiers(store: DocumentStore): Map<string, SpecNode> {
  const found = new Map<string, SpecNode>();
  const visited = new Set<unknown>();
  const add = (key: string, node: SpecNode) => found.has(key) || found.set(key, node);
  const queue = store.documents().map((document) => ({
    node: { value: store.get(document, []), document, pointer: [] } as SpecNode,
    resource: document,
  }));
  for (let next = queue.pop(); next; next = queue.pop()) {
    const { node } = next;
    let { resource } = next;
    const { value } = node;
    if (visited.has(value)) continue;
    visited.add(value);
    if (isObject(value)) {
      const url = ownUrlOf(value, resource);
      if (url) {
        resource = url;
        add(url, node);
      }
      // Before draft 2019-09 an anchor was written `$id: "#name"`.
      const oldAnchor = typeof value.$id === "string" && value.$id.startsWith("#") ? value.$id.slice(1) : undefined;
      for (const anchor of [value.$anchor, value.$dynamicAnchor, oldAnchor]) {
        if (typeof anchor !== "string") continue;
        add(`${resource}#${anchor}`, node);
        add(`${node.document}#${anchor}`, node);
      }
    }
    for (const member of children(node).reverse()) {
      if (typeof member.value === "object" && member.value !== null) queue.push({ node: member, resource });
    }
  }
  return found;
}
