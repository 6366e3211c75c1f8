import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Ranker } from "@speclens/openapi-search-index";
import { createSemanticRanker } from "@speclens/openapi-semantic-search";
import { printTable } from "../report.js";
import { medianTimes } from "./cost.js";
import { indexOf, ours } from "./engines.js";

/** Embeds the APIs. Resolves to the reason when the model cannot be had. */
export async function embed(ranker: Ranker, apis: Iterable<string>): Promise<string | undefined> {
  for (const api of apis) {
    const index = await indexOf(api);
    await ranker.ready(index);
    const similarities = await ranker.compare([index], "ready");
    if (similarities.kind === "unavailable") return similarities.note;
  }
  return undefined;
}

/** The resident memory of the model's process, by `ps`. */
function modelMegabytes(): number {
  const lines = execFileSync("ps", ["-A", "-o", "ppid=,rss=,args="], { encoding: "utf8" }).split("\n");
  const own = lines.find((line) => Number.parseInt(line, 10) === process.pid && line.includes("embedder.mjs"));
  return Math.round(Number(own?.trim().split(/\s+/)[1]) / 1024);
}

async function secondsToEmbed(ranker: Ranker, api: string): Promise<string> {
  const start = performance.now();
  const failure = await embed(ranker, [api]);
  if (failure) throw new Error(failure);
  return ((performance.now() - start) / 1000).toFixed(1);
}

/** Embeds GitHub and Graph beta into an empty cache, and then again from the filled one. */
export async function printEmbeddingCost(): Promise<void> {
  const cacheDir = mkdtempSync(join(tmpdir(), "search-benchmark-"));
  const [first, second] = [createSemanticRanker({ cacheDir }), createSemanticRanker({ cacheDir })];
  const rows = [];
  try {
    // Downloads and loads the model, which is not part of the time.
    await first.ready({ size: 0, passage: () => "" });
    for (const api of ["github", "graph-beta"] as const) {
      const { size } = await indexOf(api);
      const seconds = await secondsToEmbed(first, api);
      const [withModel = 0, without = 0] = await medianTimes(api, [ours(first), ours()]);
      rows.push({ api, cells: [size, seconds, modelMegabytes(), (withModel - without).toFixed(1)] });
    }
    for (const { api, cells } of rows) cells.push(await secondsToEmbed(second, api));
  } finally {
    await Promise.all([first.close(), second.close()]);
    rmSync(cacheDir, { recursive: true });
  }
  printTable(
    ["Embedding", "Operations", "Empty cache (s)", "Model's process (MB)", "Added to a query (ms)", "Filled cache (s)"],
    rows.map(({ api, cells }) => [api, ...cells]),
  );
}
