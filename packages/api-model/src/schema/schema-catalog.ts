import { assignNames, child, children, idOf, isNameable, refOf, type SpecNode } from "@speclens/openapi-ref-resolver";
import type { Section, SpecReader } from "../spec-reader.js";
import type { Memo } from "../types.js";
import { isExtension, lazy } from "../values.js";
import { findNamedTargets } from "./schema-references.js";

const SECTIONS = [["components", "schemas"], ["definitions"]];

/** A named schema outside the root's own list. The document is its place in the store's list. */
type Extra = [name: string, document: number, pointer: readonly string[]];

/** The names of an API's schemas. The root's own are known at once; the others take a walk, made on demand. */
export class SchemaCatalog {
  readonly #spec: SpecReader;
  readonly #memo: Memo;
  readonly #operationParts: () => Iterable<SpecNode>;

  constructor(spec: SpecReader, memo: Memo, operationParts: () => Iterable<SpecNode>) {
    this.#spec = spec;
    this.#memo = memo;
    this.#operationParts = operationParts;
  }

  readonly #sections = lazy(() => SECTIONS.map((pointer) => this.#spec.section(...pointer)));

  readonly #listed = lazy(() => {
    const listed = new Map<string, Section>();
    for (const section of this.#sections()) {
      for (const name of section.keys) if (!listed.has(name)) listed.set(name, section);
    }
    return listed;
  });

  /** `Pet: {$ref: pet.yaml}` in the root makes that file the schema `Pet`, wherever else it is referred to. */
  readonly #aliases = lazy(() => {
    const aliases = new Map<string, SpecNode>();
    for (const name of this.#listed().keys()) {
      const node = this.#listedNode(name);
      const target = node && this.#spec.followed(node);
      if (!node || !target || this.#listedName(target) !== undefined) continue;
      if (!aliases.has(idOf(target))) aliases.set(idOf(target), node);
    }
    return aliases;
  });

  readonly #extras = lazy(() => {
    const documents = this.#spec.store.documents();
    const places = this.#memo("schema-names", () => this.#findExtras()).map(
      ([name, index, pointer]) => [name, { document: documents[index] ?? "", pointer }] as const,
    );
    return { byName: new Map(places), byId: new Map(places.map(([name, place]) => [idOf(place), name])) };
  });

  readonly #subtypes = lazy(() => new Map(this.#memo("subtypes", () => this.#findSubtypes())));

  names(): string[] {
    return [...this.#listed().keys(), ...this.#extras().byName.keys()];
  }

  nodeOf(name: string): SpecNode | undefined {
    const listed = this.#listedNode(name);
    const extra = listed ? undefined : this.#extras().byName.get(name);
    return extra ? this.#spec.at(extra.document, extra.pointer) : listed;
  }

  nameOf(node: SpecNode): string | undefined {
    const listed = this.#listedName(this.canonical(node));
    if (listed !== undefined || !isNameable(node, this.#spec.store.rootUrl)) return listed;
    return this.#extras().byId.get(idOf(node));
  }

  /** The root's entry for a schema that is written in another file; else the node itself. */
  canonical(node: SpecNode): SpecNode {
    return node.document === this.#spec.store.rootUrl ? node : (this.#aliases().get(idOf(node)) ?? node);
  }

  /** The schemas that extend this one through `allOf`, at any distance. */
  subtypesOf(name: string): string[] {
    const found = new Set([name]);
    for (const parent of found) for (const subtype of this.#subtypes().get(parent) ?? []) found.add(subtype);
    return [...found].slice(1);
  }

  #listedNode(name: string): SpecNode | undefined {
    const section = this.#listed().get(name);
    return section && this.#spec.entry(section, name);
  }

  #listedName({ document, pointer }: SpecNode): string | undefined {
    const isListed = this.#sections().some(
      (section) =>
        section.document === document &&
        section.pointer.length === pointer.length - 1 &&
        section.pointer.every((step, index) => step === pointer[index]),
    );
    return isListed ? pointer.at(-1) : undefined;
  }

  #findExtras(): Extra[] {
    const { store } = this.#spec;
    const documents = store.documents();
    const reached = new Map<string, SpecNode>();
    const add = (node: SpecNode) => reached.has(idOf(node)) || reached.set(idOf(node), node);
    const addTargets = (node: SpecNode, kind: "other" | "schema") => {
      for (const target of findNamedTargets(node, kind, this.#spec)) reached.set(target.id, target.node);
    };
    for (const section of this.#sections()) for (const key of section.keys) add(this.#spec.entry(section, key));
    for (const document of documents.slice(1)) {
      for (const pointer of SECTIONS) {
        const keys = store.keys(document, pointer).filter((key) => !isExtension(key));
        for (const key of keys) add(this.#spec.at(document, [...pointer, key]));
      }
    }
    for (const part of this.#operationParts()) addTargets(part, "other");
    for (const node of reached.values()) addTargets(node, "schema");

    // An entry that only passes on to another file, as in an index of schemas, needs no name of its own.
    const places = [...reached.values()].filter(
      (node) => this.#listedName(this.canonical(node)) === undefined && refOf(node.value) === undefined,
    );
    const names = assignNames(places, this.#listed().keys());
    const positions = new Map(documents.map((document, index) => [document, index]));
    return places.map((node) => [names.get(idOf(node)) ?? "", positions.get(node.document) ?? 0, node.pointer]);
  }

  #findSubtypes(): [parent: string, subtypes: string[]][] {
    const subtypes = new Map<string, string[]>();
    const names = this.#spec.store.documents().length > 1 ? this.names() : this.#listed().keys();
    for (const name of names) {
      const node = this.nodeOf(name);
      for (const member of node ? children(child(this.#spec.followed(node), "allOf")) : []) {
        const parent = refOf(member.value) === undefined ? undefined : this.nameOf(this.#spec.followed(member));
        if (parent === undefined) continue;
        if (!subtypes.has(parent)) subtypes.set(parent, []);
        subtypes.get(parent)?.push(name);
      }
    }
    return [...subtypes];
  }
}
