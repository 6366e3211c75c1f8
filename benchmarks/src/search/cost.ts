import { createLookup } from "@speclens/openapi-lookup-core";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { median, printTable } from "../report.js";
import { type Engine, ours, plain } from "./engines.js";
import { DEV, FILES } from "./queries.js";

const ROUNDS = 5;

/** Graph beta has no labelled queries, so it is timed with those of a chat API, whose subjects it shares. */
export const TIMED = {
  github: DEV.filter(({ api }) => api === "github"),
  "graph-beta": DEV.filter(({ api }) => api === "slack"),
};

/** Of the whole text that `search_endpoints` answers with, from a server that has only the query's API. */
export async function medianAnswerTokens(): Promise<number> {
  const counts: number[] = [];
  for (const name of new Set(DEV.map(({ api }) => api))) {
    const lookup = createLookup({ apis: { [name]: FILES[name] as string }, cacheDir: false });
    for (const { api, query } of DEV) if (api === name) counts.push(encode((await lookup.search(query)).text).length);
    await lookup.close();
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
