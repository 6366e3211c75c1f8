import { best, type Corpus } from "./corpus.js";

const CONSIDERED = 300;
/** Each further copy stands this much lower. */
const DECAY = 0.8;

/** A catalogue may hold many versions of one API, whose copies of the best hit would fill the whole answer. */
export function demoteCopies(corpus: Corpus, scores: Float32Array): void {
  const seen = new Map<string, number>();
  for (const operation of best(scores, CONSIDERED)) {
    const { index, position } = corpus.locate(operation);
    const name = (["method", "path", "summary"] as const).map((text) => index.text(position, text)).join(" ");
    const earlier = seen.get(name) ?? 0;
    seen.set(name, earlier + 1);
    (scores[operation] as number) *= DECAY ** earlier;
  }
}
