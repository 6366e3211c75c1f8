import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { BodyKind, ResponseStore, StoredResponse } from "@speclens/openapi-api-caller";
import { isLookupError } from "@speclens/openapi-api-model";
import { usableCacheDir } from "../cache-dir.js";
import type { Settings } from "../settings.js";

/** Stores responses in the cache. Without one that can be written, they go to a folder that lasts until `close`. */
export class Responses implements ResponseStore {
  readonly #settings: Settings;
  #usual: Promise<ResponseStore> | undefined;
  #temporary: { readonly dir: string; readonly store: Promise<ResponseStore> } | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  async save(kind: BodyKind, bytes: Buffer): Promise<StoredResponse> {
    try {
      return await (await this.#usualStore()).save(kind, bytes);
    } catch (error) {
      if (isLookupError(error)) throw error;
      return (await this.#temporaryStore()).save(kind, bytes);
    }
  }

  async load(id: string): Promise<StoredResponse> {
    const kept = await (await this.#temporary?.store)?.load(id).catch(() => undefined);
    return kept ?? (await this.#usualStore()).load(id);
  }

  close(): void {
    if (this.#temporary) rmSync(this.#temporary.dir, { recursive: true, force: true });
  }

  #usualStore(): Promise<ResponseStore> {
    const cacheDir = usableCacheDir(this.#settings);
    this.#usual ??= cacheDir === false ? this.#temporaryStore() : this.#storeIn(resolve(cacheDir, "responses"));
    return this.#usual;
  }

  #temporaryStore(): Promise<ResponseStore> {
    const dir = this.#temporary?.dir ?? mkdtempSync(join(tmpdir(), "speclens-"));
    this.#temporary ??= { dir, store: this.#storeIn(dir) };
    return this.#temporary.store;
  }

  async #storeIn(dir: string): Promise<ResponseStore> {
    const { createResponseStore } = await import("@speclens/openapi-api-caller");
    return createResponseStore({ dir, maxBytes: this.#settings.calls?.maxStoredBytes });
  }
}
