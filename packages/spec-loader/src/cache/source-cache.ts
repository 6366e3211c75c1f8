import { type Context, rulesKeyOf, sourceKeyOf } from "../context.js";
import type { Document } from "../document.js";
import { isDownloaded, type Snapshot } from "../snapshot.js";
import type { Blobs } from "../types.js";
import { Background, type Steps } from "./background.js";
import { createBlobs } from "./blobs.js";
import { CacheFolder, quietly } from "./cache-folder.js";
import { compile } from "./compile.js";
import { CompiledSpec } from "./compiled-spec.js";

type Documents = ReadonlyMap<string, Document>;

/** A larger spec takes longer to answer from, so its writing waits longer. */
const DELAY_MS_PER_BYTE = 10 / 2 ** 20;
/** A download cannot always be repeated, so one that takes no time to write does not wait for a kill to lose it. */
const MAX_WRITTEN_AT_ONCE = 2 ** 20;

/**
 * One source's files: `KEY.source` holds its snapshot, `KEY-CONTENT.spec` the compiled documents,
 * and `KEY-CONTENT-NAME.blob` whatever was derived from them.
 */
export class SourceCache {
  readonly #context: Context;
  readonly #folder: CacheFolder | undefined;
  readonly #key: string;
  readonly #background = new Background();
  #newestKey: string | undefined;

  constructor(context: Context, cacheDir: string | false | undefined) {
    const { location, limits } = context;
    this.#context = context;
    this.#folder = CacheFolder.at(location.kind === "memory" ? false : cacheDir, limits.maxCacheBytes);
    this.#key = sourceKeyOf(context);
  }

  /** The snapshot that an earlier process left, if it was made under the same rules. */
  readSnapshot(): Snapshot | undefined {
    const saved = this.#readSaved();
    return saved && saved.rules === this.#rulesOf(saved.snapshot) ? saved.snapshot : undefined;
  }

  openCompiled(contentKey: string): CompiledSpec | undefined {
    const compiled = this.#folder && new CompiledSpec(this.#folder, `${this.#key}-${contentKey}.spec`);
    return compiled?.isIntact() ? compiled : undefined;
  }

  /** The blobs of the content that is in use from now on. */
  blobs(contentKey: string): Blobs {
    const { read, write } = createBlobs(this.#folder, `${this.#key}-${contentKey}`, this.#background);
    this.#newestKey = contentKey;
    // Nothing would ever delete a blob that is written after its content was replaced.
    return { read, write: (name, produce) => (contentKey === this.#newestKey ? write(name, produce) : undefined) };
  }

  /** Saves a snapshot soon, with its documents when they are new. */
  save(snapshot: Snapshot, documents?: Documents): void {
    if (!this.#folder) return;
    // What still waits belongs to an older content, and would hold it in memory.
    if (documents) this.#background.drop();
    const size = documents ? snapshot.records.reduce((sum, record) => sum + (record.size ?? 0), 0) : 0;
    this.#background.add(this.#write(this.#folder, snapshot, documents), 25 + size * DELAY_MS_PER_BYTE);
    if (documents && size <= MAX_WRITTEN_AT_ONCE && snapshot.records.some(isDownloaded)) this.finishWrites();
  }

  finishWrites(): void {
    this.#background.finish();
  }

  #rulesOf({ records }: Snapshot): string {
    return rulesKeyOf(this.#context, records.length > 1);
  }

  #readSaved(): { rules: string; snapshot: Snapshot } | undefined {
    const bytes = this.#folder?.read(`${this.#key}.source`);
    return bytes && quietly(() => JSON.parse(bytes.toString()));
  }

  /** The documents go first and the old ones are deleted last, so the saved snapshot always has its documents. */
  *#write(folder: CacheFolder, snapshot: Snapshot, documents: Documents | undefined): Steps {
    const { contentKey } = snapshot;
    if (documents) {
      // Whole seconds survive every file system, and a time in the past differs from that of any later write.
      const modified = new Date(Math.floor(Date.now() / 2000 - 1) * 2000);
      yield* folder.writeChunks(`${this.#key}-${contentKey}.spec`, () => compile(documents, modified), modified);
    }
    const superseded = this.#readSaved()?.snapshot.contentKey;
    if (superseded !== contentKey) {
      const compiled = this.openCompiled(contentKey);
      if (!compiled) return;
      compiled.close();
    }
    yield* folder.write(`${this.#key}.source`, () =>
      Buffer.from(JSON.stringify({ rules: this.#rulesOf(snapshot), snapshot })),
    );
    if (superseded && superseded !== contentKey) folder.removeStartingWith(`${this.#key}-${superseded}`);
  }
}
