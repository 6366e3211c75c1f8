import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { median, printTable } from "../report.js";
import { answer, type Engine, ours, plain } from "./engines.js";
import { DEV } from "./queries.js";

/** What the server adds below every answer: the spec's age and origin. */
const FOOTER_TOKENS = 12;
const ROUNDS = 5;

/** Graph beta has no labelled queries, so it is timed with those of a chat API, whose subjects it shares. */
export const TIMED = {
  github: DEV.filter(({ api }) => api === "github"),
  "graph-beta": DEV.filter(({ api }) => api === "slack"),
};

export async function medianAnswerTokens(): Promise<number> {
  const counts: number[] = [];
  for (const { api, query } of DEV) {
    const { hits, notes, more } = await answer(api, query);
    const lines = hits.map(({ key, summary, deprecated, isWebhook }) => {
      return `${key} — ${summary}${deprecated ? " (deprecated)" : ""}${isWebhook ? " (webhook)" : ""}`;
    });
    counts.push(
      encode([...lines, ...notes, ...(more > 0 ? [`${more} more hits; raise limit or add words.`] : [])].join("\n"))
        .length + FOOTER_TOKENS,
    );
  }
  return median(counts);
}

/** For each engine, the median time of a query in milliseconds. The engines take turns, after a round of warm-up. */
export async function medianTimes(api: keyof typeof TIMED, engines: readonly Engine[]): Promise<number[]> {
  const times = engines.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { query } of TIMED[api]) {
      for (const [at, engine] of engines.entries()) {
        const start = performance.now();
        await engine(api, query);
        if (round > 0) times[at]?.push(performance.now() - start);
      }
    }
  }
  return times.map(median);
}

export async function printQueryTimes(): Promise<void> {
  const rows = [];
  for (const api of ["github", "graph-beta"] as const) {
    const [own = 0, baseline = 0] = await medianTimes(api, [ours(), plain]);
    rows.push([api, own.toFixed(2), baseline.toFixed(2), (own / baseline).toFixed(2)]);
  }
  printTable(["Median query", "Words (ms)", "Plain MiniSearch (ms)", "Ratio"], rows);
}
