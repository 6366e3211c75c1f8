import type { SourceCache } from "./cache/source-cache.js";
import { Content } from "./content.js";
import type { Update } from "./read-spec.js";
import type { Snapshot } from "./snapshot.js";

export interface Copy {
  readonly snapshot: Snapshot;
  readonly content: Content;
}

/** A failure that an earlier process met is tried again at once. */
function withFailuresDue(snapshot: Snapshot): Snapshot {
  const records = snapshot.records.map((record) =>
    record.failure !== undefined && record.checkedAt !== undefined ? { ...record, checkedAt: 0 } : record,
  );
  return { ...snapshot, records: records as unknown as Snapshot["records"] };
}

/** Holds a source's newest usable copy: open in memory, on disk, or packed when the disk will not take it. */
export class LastGoodCopy {
  readonly #cache: SourceCache;
  #snapshot: Snapshot | undefined;
  #content: Content | undefined;
  #packed: Buffer | undefined;

  constructor(cache: SourceCache) {
    this.#cache = cache;
  }

  /** What is known of the copy, without opening it. */
  snapshot(): Snapshot | undefined {
    if (!this.#snapshot) {
      const saved = this.#cache.readSnapshot();
      this.#snapshot = saved && withFailuresDue(saved);
    }
    return this.#snapshot;
  }

  open(): Copy | undefined {
    if (this.#content?.isIntact() === false) this.#content = undefined;
    const snapshot = this.snapshot();
    this.#content ??= snapshot && Content.reopen(snapshot, this.#packed, this.#cache);
    if (snapshot && this.#content) return { snapshot, content: this.#content };
    // Another process may have replaced the documents with newer ones.
    this.#snapshot = undefined;
    return snapshot && (this.snapshot()?.contentKey ?? snapshot.contentKey) !== snapshot.contentKey
      ? this.open()
      : undefined;
  }

  /** Takes an update that was read against `base`, which has the documents that did not change. */
  accept({ snapshot, changed }: Update, base: Copy | undefined): Copy {
    let content = this.#snapshot?.contentKey === snapshot.contentKey ? this.open()?.content : undefined;
    if (content) this.#cache.save(snapshot);
    else {
      const documents = new Map(changed);
      for (const { url, hash } of snapshot.records) {
        const kept = hash === undefined || changed.has(url) ? undefined : base?.content.copyOf(url);
        if (kept) documents.set(url, kept);
      }
      // The old content's file stays open, since an answer may still be reading it.
      content = new Content(snapshot, documents, this.#cache);
      this.#packed = undefined;
      this.#cache.save(snapshot, documents);
    }
    this.#snapshot = snapshot;
    this.#content = content;
    return { snapshot, content };
  }

  release(): void {
    this.#cache.finishWrites();
    if (!this.#content || !this.#snapshot) return;
    const onDisk = this.#cache.openCompiled(this.#snapshot.contentKey);
    if (!onDisk) this.#packed ??= this.#content.pack();
    onDisk?.close();
    this.#content.close();
    this.#content = undefined;
  }
}
