import { isLookupError, LookupError } from "@speclens/openapi-api-model";
import type { Document } from "./document.js";
import type { Reading } from "./read-document.js";
import { type Pass, readRoot } from "./read-root.js";
import { contentKeyOf, isDownloaded, type Snapshot } from "./snapshot.js";

export interface Update {
  readonly snapshot: Snapshot;
  /** The documents that differ from the previous snapshot's. */
  readonly changed: ReadonlyMap<string, Document>;
}

async function readDocuments(pass: Pass): Promise<[root: Reading, ...referenced: Reading[]]> {
  const root = await readRoot(pass);
  if (pass.previous && root.record.failure !== undefined) {
    return [root, ...pass.previous.records.slice(1).map((record) => ({ record }))];
  }
  if (!root.record.links?.length) return [root];
  const { readReferences } = await import("./references/read-references.js");
  return [root, ...(await readReferences(root.record, pass))];
}

/** Reads a spec and all that it references, reusing whatever the previous snapshot still has right. */
export async function readSpec(pass: Pass): Promise<Update> {
  const startedAt = performance.now();
  const readings = await readDocuments(pass).catch((error: unknown) => {
    if (!isLookupError(error) || pass.mask(error.message) === error.message) throw error;
    throw new LookupError(error.code, pass.mask(error.message));
  });
  const masked = ({ record }: Reading) => (record.failure ? { ...record, failure: pass.mask(record.failure) } : record);
  const [root, ...referenced] = readings;
  const records = [masked(root), ...referenced.map(masked)] as const;
  // Neither a pass that waited for a time limit nor one that read nothing says how long new content takes.
  const isTypical = root.document && !records.some((record) => record.failure !== undefined && isDownloaded(record));
  const tookMs = isTypical ? performance.now() - startedAt : (pass.previous?.tookMs ?? 0);
  return {
    snapshot: { contentKey: contentKeyOf(records), records, tookMs },
    changed: new Map(readings.flatMap(({ record, document }) => (document ? [[record.url, document]] : []))),
  };
}
