import { Field, NAME_FIELDS } from "../store/fields.js";
import { X } from "../weights.js";
import { best, type Corpus } from "./corpus.js";
import { type Match, placeIn, presence } from "./match.js";

export function fuse(
  corpus: Corpus,
  scores: Float32Array,
  similarities: readonly Float32Array[],
  priors: Float32Array,
  matches: readonly Match[],
): void {
  const all = new Float32Array(corpus.size);
  corpus.members.forEach(({ start }, at) => {
    all.set(similarities[at] ?? [], start);
  });
  let highest = -1;
  for (let o = 0; o < all.length; o++) if (priors[o]) highest = Math.max(highest, all[o] as number);
  const top = best(scores, 1)[0] ?? 0;
  const subjects = matches.filter((m) => m.word.role === "subject");
  const conf = subjects.reduce((s, m) => s + presence(m, placeIn(m, top), NAME_FIELDS), 0) / (subjects.length || 1);
  const w = X.sem * (1 - X.conf * conf);
  for (let o = 0; o < all.length; o++) {
    const d = (all[o] as number) - highest;
    const s = X.lin ? Math.max(1 + d / (X.T * 2.5), 0) : Math.exp(d / X.T);
    scores[o] = (scores[o] as number) ** X.pow + w * s * (priors[o] as number) ** X.fit;
  }
}
