import { strengthTable } from "../rank/strength.js";
import { ALL_FIELDS, Field, NAME_FIELDS } from "../store/fields.js";
import { pack } from "../store/pack.js";
import type { SearchIndex } from "../store/search-index.js";

/** What a router needs to know of one API. Bytes, so that a cache can keep one per API. */
export type ApiProfile = Uint8Array;

export const PROFILE_LAYOUT = {
  title: Uint8Array,
  size: Uint32Array,
  termBytes: Uint8Array,
  termEnds: Uint32Array,
  frequencies: Float32Array,
  /** For each term, its `Use`. */
  uses: Uint8Array,
};

/** How an API uses a term. The lowest bits hold the term's greatest strength in any operation, from 0 to `level`. */
export const Use = { level: 63, inNames: 64, asResource: 128, asLabel: 256 } as const;

export function profileOf({ columns, lexicon, size }: SearchIndex): ApiProfile {
  const table = strengthTable();
  const uses = new Uint8Array(lexicon.size).map((_, id) => {
    let strength = 0;
    let fields = 0;
    for (const posting of lexicon.postings(id)) {
      strength = Math.max(strength, table[posting & ALL_FIELDS] as number);
      fields |= posting;
    }
    const asResource = fields & Field.resource ? Use.asResource : 0;
    return Math.round(strength * Use.level) | (fields & NAME_FIELDS ? Use.inNames : 0) | asResource;
  });
  return pack(PROFILE_LAYOUT, { ...columns, size: Uint32Array.of(size), uses });
}
