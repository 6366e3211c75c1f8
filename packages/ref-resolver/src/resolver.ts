import { type DocumentStore, type Pointer, valueAt } from "./document-store.js";
import { findIdentifiers, ownUrlOf } from "./identifiers.js";
import { decodeLeniently, documentUrlOf, pointersOf, splitRef } from "./parse-ref.js";
import { idOf, refOf, type SpecNode } from "./spec-node.js";

export interface Found {
  readonly kind: "found";
  readonly node: SpecNode;
  readonly id: string;
}

/** A reference that leads nowhere. It is a value, so that it costs one line of one answer. */
export interface Unresolved {
  readonly kind: "missing";
  readonly ref: string;
  readonly reason: string;
}

export type Resolution = Found | Unresolved;

const found = (node: SpecNode): Found => ({ kind: "found", node, id: idOf(node) });

/** Follows references on demand and never changes a document. */
export class Resolver {
  readonly #store: DocumentStore;
  /** Per document, the references whose meaning does not depend on where in it they stand. */
  readonly #known = new Map<string, Map<string, Found>>();
  #identifiers: Map<string, SpecNode> | undefined;

  constructor(store: DocumentStore) {
    this.#store = store;
    for (const document of store.documents()) this.#known.set(document, new Map());
  }

  /** One step: the target of `ref`, written at `from`. The target may be a reference itself. */
  resolve(ref: string, from: SpecNode): Resolution {
    // Inside a schema with an `$id`, `#` is that schema.
    const enclosing = ref === "#" ? this.#inEnclosingSchema(from, "") : undefined;
    if (enclosing) return enclosing;

    const known = this.#known.get(from.document);
    const cached = known?.get(ref);
    if (cached) return cached;

    const { address, fragment } = splitRef(ref);
    const document = address === "" ? from.document : documentUrlOf(ref, this.#baseUrl(from.document));
    const isLoaded = document !== undefined && this.#known.has(document);
    const direct = isLoaded ? this.#inDocument(document, [], fragment) : undefined;
    if (direct) {
      known?.set(ref, direct);
      return direct;
    }

    const scoped = address === "" ? this.#inEnclosingSchema(from, fragment) : undefined;
    const target = scoped ?? this.#byIdentifier(ref, from);
    if (target) return target;
    const reason = isLoaded
      ? "nothing is at that place in the document"
      : ((document && this.#store.failure(document)) ?? "the document was not loaded");
    return { kind: "missing", ref, reason };
  }

  /** The end of a chain of references; the node itself when it is no reference. */
  follow(start: SpecNode): { readonly kind: "found"; readonly node: SpecNode } | Unresolved {
    let node = start;
    let seen: Set<string> | undefined;
    for (let ref = refOf(node.value); ref !== undefined; ref = refOf(node.value)) {
      const target = this.resolve(ref, node);
      if (target.kind === "missing") return target;
      seen ??= new Set();
      if (seen.has(target.id)) return { kind: "missing", ref, reason: "the references form a loop" };
      seen.add(target.id);
      node = target.node;
    }
    return { kind: "found", node };
  }

  #baseUrl(document: string): string {
    return this.#store.baseUrl?.(document) ?? document;
  }

  #inDocument(document: string, base: Pointer, fragment: string): Found | undefined {
    for (const steps of pointersOf(fragment)) {
      const pointer = [...base, ...steps];
      const value = this.#store.get(document, pointer);
      if (value !== undefined) return found({ value, document, pointer });
      const behindRef = this.#throughReference(document, pointer);
      if (behindRef) return behindRef;
    }
    return undefined;
  }

  /** Split specs point through references, as in `#/components/schemas/Pet` where `schemas` is `{$ref: file}`. */
  #throughReference(start: string, steps: Pointer): Found | undefined {
    let document = start;
    let pointer = steps;
    for (let hops = 0; hops < 16; hops++) {
      const place = { document, pointer };
      const cut = pointer.findIndex(
        (_, end) => typeof this.#refAt(place.document, place.pointer.slice(0, end)) === "string",
      );
      if (cut < 0) return undefined;
      const ref = this.#refAt(document, pointer.slice(0, cut)) as string;
      document = documentUrlOf(ref, this.#baseUrl(document)) ?? document;
      pointer = [...(pointersOf(splitRef(ref).fragment)[0] ?? []), ...pointer.slice(cut)];
      const value = this.#known.has(document) ? this.#store.get(document, pointer) : undefined;
      if (value !== undefined) return found({ value, document, pointer });
    }
    return undefined;
  }

  #refAt(document: string, pointer: Pointer): unknown {
    return this.#known.has(document) ? this.#store.get(document, [...pointer, "$ref"]) : undefined;
  }

  /** `#/$defs/X` inside a JSON Schema that was pasted into a spec means that schema's own definitions. */
  #inEnclosingSchema(from: SpecNode, fragment: string): Found | undefined {
    const isDefinition = /^\/(\$defs|definitions)\//.test(fragment);
    for (let end = from.pointer.length; end > 0; end--) {
      const base = from.pointer.slice(0, end);
      if (!isDefinition && typeof this.#store.get(from.document, [...base, "$id"]) !== "string") continue;
      const target = this.#inDocument(from.document, base, fragment);
      if (target) return target;
    }
    return undefined;
  }

  #byIdentifier(ref: string, from: SpecNode): Found | undefined {
    const { address, fragment } = splitRef(ref);
    const isPointer = fragment === "" || fragment.startsWith("/");
    if (address === "" && isPointer) return undefined;
    this.#identifiers ??= findIdentifiers(this.#store);
    const resource = this.#resourceOf(from);
    const url = documentUrlOf(ref, resource) ?? resource;
    const node = this.#identifiers.get(isPointer ? url : `${url}#${decodeLeniently(fragment)}`);
    if (!node || !isPointer) return node && found(node);
    const steps = pointersOf(fragment).find((pointer) => valueAt(node.value, pointer) !== undefined);
    return steps && found({ ...node, value: valueAt(node.value, steps), pointer: [...node.pointer, ...steps] });
  }

  /** The base URL at a node, after the `$self` and every `$id` above it. */
  #resourceOf(node: SpecNode): string {
    let resource = node.document;
    for (let end = 0; end <= node.pointer.length; end++) {
      resource = ownUrlOf(this.#store.get(node.document, node.pointer.slice(0, end)), resource) ?? resource;
    }
    return resource;
  }
}
