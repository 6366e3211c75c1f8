import type { Document } from "./document.js";
import { type Pass, readRoot } from "./read-root.js";
import { contentKeyOf, type Snapshot } from "./snapshot.js";

export interface Update {
  readonly snapshot: Snapshot;
  /** The documents that differ from the previous snapshot's. */
  readonly changed: ReadonlyMap<string, Document>;
}

/** Reads a spec and all that it references, reusing whatever the previous snapshot still has right. */
export async function readSpec(pass: Pass): Promise<Update> {
  const startedAt = performance.now();
  const root = await readRoot(pass);
  if (pass.previous && root.record.failure !== undefined) {
    const [, ...referenced] = pass.previous.records;
    return { snapshot: { ...pass.previous, records: [root.record, ...referenced] }, changed: new Map() };
  }
  const referenced = root.record.links?.length
    ? await (await import("./references/read-references.js")).readReferences(root.record, pass)
    : [];
  const records = [root.record, ...referenced.map(({ record }) => record)] as const;
  const changed = [root, ...referenced].flatMap(({ record, document }) =>
    document ? [[record.url, document] as const] : [],
  );
  // A pass that waited for a time limit says nothing about a healthy server.
  const tookMs = records.some(({ failure, checkedAt }) => failure && checkedAt !== undefined)
    ? 0
    : performance.now() - startedAt;
  return {
    snapshot: { contentKey: contentKeyOf(records), records, tookMs },
    changed: new Map(changed),
  };
}
