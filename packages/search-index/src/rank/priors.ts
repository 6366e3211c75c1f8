import type { Reading } from "../query/reading.js";
import { Trait } from "../store/fields.js";
import { PRIORS } from "../weights.js";
import type { Corpus } from "./corpus.js";

/** How likely each operation is to be wanted, before any word is compared. 0 for one that is not `allowed`. */
export function priorsOf(corpus: Corpus, allowed: Uint8Array, { words, favours, pieces }: Reading): Float32Array {
  const method = pieces.find(({ text }) => /^(?:GET|POST|PUT|PATCH|DELETE|HEAD)$/.test(text))?.text;
  const asksForEvent = words.some(({ text }) => /^(?:event|payload)s?$/.test(text));
  const webhook = asksForEvent ? 1 : PRIORS.webhook;
  const highest = Math.max(...corpus.members.map(({ api }) => favours.get(api) ?? 1));
  const priors = new Float32Array(corpus.size);
  for (const { api, index, start } of corpus.members) {
    const { traits, depths } = index.columns;
    const favour = (favours.get(api) ?? 1) / highest;
    for (let position = 0; position < index.size; position++) {
      const trait = traits[position] as number;
      priors[start + position] =
        (((allowed[start + position] as number) * favour) / (1 + PRIORS.perSegment * (depths[position] as number))) *
        (trait & Trait.deprecated ? PRIORS.deprecated : 1) *
        (trait & Trait.mirror ? PRIORS.mirror : 1) *
        (trait & Trait.webhook ? webhook : 1) *
        (method && index.text(position, "method") !== method ? PRIORS.otherMethod : 1);
    }
  }
  return priors;
}
