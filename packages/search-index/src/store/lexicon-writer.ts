import { GrowingList } from "./growing-list.js";
import { type LEXICON_LAYOUT, OWNER_SHIFT } from "./lexicon.js";
import type { Columns } from "./pack.js";
import { encodeTexts } from "./texts.js";

/** Collects postings owner by owner, and sorts them by term in linear time. */
export class LexiconWriter {
  readonly #ids = new Map<string, number>();
  readonly #frequencies: number[] = [];
  readonly #counts: number[] = [];
  readonly #terms = new GrowingList();
  readonly #postings = new GrowingList();

  idOf(term: string): number {
    let id = this.#ids.get(term);
    if (id === undefined) {
      id = this.#ids.size;
      this.#ids.set(term, id);
      this.#frequencies.push(0);
      this.#counts.push(0);
    }
    return id;
  }

  frequencyOf(term: string): number {
    return this.#frequencies[this.#ids.get(term) ?? -1] ?? 0;
  }

  add(id: number, owner: number, bits: number, frequency: number): void {
    this.#terms.push(id);
    this.#postings.push((owner << OWNER_SHIFT) | bits);
    (this.#frequencies[id] as number) += frequency;
    (this.#counts[id] as number)++;
  }

  finish(): Columns<typeof LEXICON_LAYOUT> {
    const sorted = [...this.#ids.keys()].filter((term) => this.frequencyOf(term) > 0).sort();
    const frequencies = new Float32Array(sorted.length);
    const postingEnds = new Uint32Array(sorted.length);
    const next = new Uint32Array(this.#ids.size);
    let end = 0;
    sorted.forEach((term, rank) => {
      const id = this.idOf(term);
      next[id] = end;
      end += this.#counts[id] as number;
      postingEnds[rank] = end;
      frequencies[rank] = this.#frequencies[id] as number;
    });
    const { bytes, ends } = encodeTexts(sorted);
    return { termBytes: bytes, termEnds: ends, frequencies, postings: this.#placed(next), postingEnds };
  }

  #placed(next: Uint32Array): Uint32Array {
    const terms = this.#terms.values();
    const unsorted = this.#postings.values();
    const postings = new Uint32Array(unsorted.length);
    for (let at = 0; at < terms.length; at++)
      postings[(next[terms[at] as number] as number)++] = unsorted[at] as number;
    return postings;
  }
}
