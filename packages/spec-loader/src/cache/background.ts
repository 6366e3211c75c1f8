/** Work in small steps. It handles its own failures. */
export type Steps = Generator<void, void>;

const SLICE_MS = 8;

const waiting = new Set<Background>();
const finishAll = () => {
  for (const background of waiting) background.finish();
};

/** Runs jobs in order, in slices between other events. It holds no process open, but finishes before one ends. */
export class Background {
  readonly #jobs: Steps[] = [];
  #timer: NodeJS.Timeout | undefined;

  /** `delayMs` lets the answer that caused the job go out first. */
  add(job: Steps, delayMs = 25): void {
    this.#jobs.push(job);
    if (waiting.size === 0) process.once("exit", finishAll);
    waiting.add(this);
    this.#timer ??= setTimeout(() => this.#run(SLICE_MS), delayMs).unref();
  }

  /** Gives up the jobs so far. */
  drop(): void {
    for (const job of this.#jobs.splice(0)) job.return();
  }

  finish(): void {
    this.#run(Number.POSITIVE_INFINITY);
  }

  #run(budgetMs: number): void {
    clearTimeout(this.#timer);
    const end = performance.now() + budgetMs;
    while (this.#jobs[0] && performance.now() < end) {
      if (this.#jobs[0].next().done) this.#jobs.shift();
    }
    this.#timer = this.#jobs[0] && setTimeout(() => this.#run(SLICE_MS)).unref();
    if (!this.#timer && waiting.delete(this) && waiting.size === 0) process.off("exit", finishAll);
  }
}
