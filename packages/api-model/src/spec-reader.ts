import {
  child,
  children,
  type DocumentStore,
  type Pointer,
  Resolver,
  refOf,
  type SpecNode,
} from "@speclens/openapi-ref-resolver";

/** An object of the spec that may be huge, such as `paths`: its keys are known before its members are read. */
export interface Section {
  readonly document: string;
  readonly pointer: Pointer;
  readonly keys: readonly string[];
}

/** Reads a spec's nodes. Split specs put a `$ref` in places where OpenAPI allows none, so any node may be one. */
export class SpecReader {
  readonly store: DocumentStore;
  readonly resolver: Resolver;

  constructor(store: DocumentStore) {
    this.store = store;
    this.resolver = new Resolver(store);
  }

  at(document: string, pointer: Pointer): SpecNode {
    return { value: this.store.get(document, pointer), document, pointer };
  }

  /** A small part of the root document. */
  root(...pointer: string[]): SpecNode {
    const { document, pointer: place } = this.#locate(pointer);
    return this.at(document, place);
  }

  section(...pointer: string[]): Section {
    const place = this.#locate(pointer);
    return { ...place, keys: this.store.keys(place.document, place.pointer) };
  }

  entry(section: Section, key: string): SpecNode {
    return this.at(section.document, [...section.pointer, key]);
  }

  /** The end of a node's references, or the node itself when they lead nowhere. */
  followed(node: SpecNode): SpecNode {
    if (refOf(node.value) === undefined) return node;
    const target = this.resolver.follow(node);
    return target.kind === "found" ? target.node : node;
  }

  member(node: SpecNode, key: string): SpecNode {
    return this.followed(child(node, key));
  }

  members(node: SpecNode, key: string): SpecNode[] {
    return children(this.member(node, key));
  }

  #locate(steps: Pointer): Pick<SpecNode, "document" | "pointer"> {
    let place: Pick<SpecNode, "document" | "pointer"> = { document: this.store.rootUrl, pointer: [] };
    for (const step of steps) {
      place = { document: place.document, pointer: [...place.pointer, step] };
      const $ref = this.store.get(place.document, [...place.pointer, "$ref"]);
      const target = typeof $ref === "string" ? this.resolver.follow({ ...place, value: { $ref } }) : undefined;
      if (target?.kind === "found") place = { document: target.node.document, pointer: target.node.pointer };
    }
    return place;
  }
}
