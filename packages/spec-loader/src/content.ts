import { deserialize, serialize } from "node:v8";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import {
  type Api,
  createApi,
  type DocumentStore,
  isObject,
  type JsonObject,
  type Memo,
  valueAt,
} from "@speclens/openapi-api-model";
import { quietly } from "./cache/cache-folder.js";
import { CompiledSpec } from "./cache/compiled-spec.js";
import type { SourceCache } from "./cache/source-cache.js";
import type { Snapshot } from "./snapshot.js";
import type { Blobs } from "./types.js";

function createStore({ records }: Snapshot, documents: JsonObject): DocumentStore {
  const byUrl = new Map(records.map((record) => [record.url, record]));
  const urls = records.filter(({ hash }) => hash !== undefined).map(({ url }) => url);
  const get: DocumentStore["get"] = (document, pointer) =>
    Object.hasOwn(documents, document) ? valueAt(documents[document], pointer) : undefined;
  return {
    rootUrl: records[0].url,
    documents: () => urls,
    get,
    keys(document, pointer) {
      const value = get(document, pointer);
      return isObject(value) ? Object.keys(value) : [];
    },
    failure: (document) => (Object.hasOwn(documents, document) ? undefined : byUrl.get(document)?.failure),
    baseUrl: (document) => byUrl.get(document)?.baseUrl,
  };
}

function createMemo(blobs: Blobs): Memo {
  return <T>(name: string, compute: () => T): T => {
    const bytes = blobs.read(`memo:${name}`);
    const kept: [T] | undefined = bytes && quietly(() => deserialize(bytes));
    if (kept) return kept[0];
    const value = compute();
    blobs.write(`memo:${name}`, () => serialize([value]));
    return value;
  };
}

/** The documents of one `contentKey`, parsed in memory or compiled on disk, and the model over them. */
export class Content {
  readonly blobs: Blobs;
  readonly #snapshot: Snapshot;
  readonly #origin: JsonObject | CompiledSpec;
  #documents: JsonObject | undefined;
  #api: Api | undefined;

  constructor(snapshot: Snapshot, origin: JsonObject | CompiledSpec, cache: SourceCache) {
    this.#snapshot = snapshot;
    this.#origin = origin;
    this.blobs = cache.blobs(snapshot.contentKey);
  }

  /** The content that `pack()` or the cache has kept, if either has. */
  static reopen(snapshot: Snapshot, packed: Buffer | undefined, cache: SourceCache): Content | undefined {
    const origin = packed ? deserialize(inflateRawSync(packed)) : cache.openCompiled(snapshot.contentKey);
    return origin && new Content(snapshot, origin, cache);
  }

  get api(): Api {
    this.#api ??= createApi(createStore(this.#snapshot, this.#read()), { memo: createMemo(this.blobs) });
    return this.#api;
  }

  isIntact(): boolean {
    return !(this.#origin instanceof CompiledSpec) || this.#origin.isIntact();
  }

  /** One document, as a value that does not depend on this content's file. */
  copyOf(url: string): unknown {
    const value = this.#read()[url];
    return this.#origin instanceof CompiledSpec ? structuredClone(value) : value;
  }

  /** The documents at a small part of their parsed size, for when no cache holds them. */
  pack(): Buffer | undefined {
    return quietly(() => deflateRawSync(serialize(this.#read()), { level: 1 }));
  }

  close(): void {
    if (this.#origin instanceof CompiledSpec) this.#origin.close();
  }

  #read(): JsonObject {
    this.#documents ??= this.#origin instanceof CompiledSpec ? this.#origin.documents() : this.#origin;
    return this.#documents;
  }
}
