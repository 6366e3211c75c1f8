import { strengthTable } from "../rank/match.js";
import { ALL_FIELDS, NAME_FIELDS } from "../store/fields.js";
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
  /** For each term, its greatest strength in any operation, from 0 to `MAX_LEVEL`, plus `IN_NAMES` if it applies. */
  levels: Uint8Array,
};

export const MAX_LEVEL = 127;
export const IN_NAMES = 128;

export function profileOf({ columns, lexicon, size }: SearchIndex): ApiProfile {
  const table = strengthTable();
  const levels = new Uint8Array(lexicon.size).map((_, id) => {
    let strength = 0;
    let fields = 0;
    for (const posting of lexicon.postings(id)) {
      strength = Math.max(strength, table[posting & ALL_FIELDS] as number);
      fields |= posting;
    }
    return Math.round(strength * MAX_LEVEL) + (fields & NAME_FIELDS ? IN_NAMES : 0);
  });
  return pack(PROFILE_LAYOUT, { ...columns, size: Uint32Array.of(size), levels });
}
