/** Work in small steps. It handles its own failures. */
export type Steps = Generator<void, void>;

const SLICE_MS = 8;
/** How long jobs give way to a process that is never idle, as during an index build. */
const MAX_DEFERRAL_MS = 10_000;
const RETRY_MS = 10;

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
    this.#timer ??= this.#whenIdle(delayMs, performance.now() + MAX_DEFERRAL_MS);
  }

  /** Gives up the jobs so far. */
  drop(): void {
    for (const job of this.#jobs.splice(0)) job.return();
  }

  finish(): void {
    this.#run(Number.POSITIVE_INFINITY);
  }

  #whenIdle(delayMs: number, deadline: number): NodeJS.Timeout {
    const before = performance.nodeTiming.idleTime;
    return setTimeout(() => {
      const wasIdle = performance.nodeTiming.idleTime - before > RETRY_MS / 2;
      if (wasIdle || performance.now() > deadline) this.#run(SLICE_MS);
      else this.#timer = this.#whenIdle(RETRY_MS, deadline);
    }, delayMs).unref();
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
