// Search quality and cost.
//   --misses      also list the queries whose answer is not in the first five hits
//   --check       only the quality gates: no model and no timing. Exits with 1 when one fails
//   --catalogue   only routing among all the specs of the directory
//   --embedding   only the cost of embedding GitHub and Graph beta
import { parseArgs } from "node:util";
import { createSemanticRanker } from "@speclens/openapi-semantic-search";
import { check, printTable } from "./report.js";
import { printCatalogue } from "./search/catalogue.js";
import { medianAnswerTokens, printQueryTimes } from "./search/cost.js";
import { type Engine, ours, plain } from "./search/engines.js";
import {
  evaluate,
  evaluateSteps,
  groupsOf,
  mrr,
  type Outcome,
  percent,
  printMisses,
  printQuality,
  top,
} from "./search/quality.js";
import { DEV, HELD_OUT, HELD_OUT_REQUESTS, MULTI_STEP, REQUESTS } from "./search/queries.js";
import { embed, printEmbeddingCost } from "./search/semantic.js";

const flag = { type: "boolean" } as const;
const { values } = parseArgs({ options: { misses: flag, check: flag, catalogue: flag, embedding: flag } });

const STEP_SETS = { "Multi-step": MULTI_STEP, Requests: REQUESTS, "Held-out requests": HELD_OUT_REQUESTS };

async function printEngines(engines: ReadonlyMap<string, Engine>): Promise<void> {
  for (const [title, queries] of [["Dev", DEV] as const, ["Held out", HELD_OUT] as const]) {
    const outcomes = new Map<string, Outcome[]>();
    for (const [name, engine] of engines) outcomes.set(name, await evaluate(engine, queries));
    printQuality(title, outcomes);
    for (const [name, engine] of values.misses ? engines : []) {
      if (engine !== plain) printMisses(`${title}, ${name}`, outcomes.get(name) ?? []);
    }
  }
  const rows = [];
  for (const [title, queries] of Object.entries(STEP_SETS)) {
    const row = [`${title} (${queries.length})`];
    for (const engine of engines.values()) {
      const { first, inFive, inTen } = await evaluateSteps(engine, queries);
      row.push([first, inFive, inTen].map(percent).join(" / "));
    }
    rows.push(row);
  }
  printTable(["First hit is a step / steps in the first 5 / in the first 10", ...engines.keys()], rows);
}

/** Each floor is about one point below what search reaches. */
async function checkQuality(): Promise<void> {
  const atLeast = (label: string, value: number, floor: number) =>
    check(`${label}: ${value.toFixed(3)} (at least ${floor})`, value >= floor);
  const dev = await evaluate(ours(), DEV);
  atLeast("dev Top-1", top(1, dev), 0.72);
  atLeast("dev Top-5", top(5, dev), 0.88);
  atLeast("dev Top-10", top(10, dev), 0.91);
  atLeast("dev MRR", mrr(dev), 0.78);
  for (const [kind, group] of groupsOf(dev, "kind")) {
    atLeast(`dev Top-5, ${kind}`, top(5, group), kind === "paraphrase" ? 0.62 : 0.93);
  }
  atLeast("held-out MRR", mrr(await evaluate(ours(), HELD_OUT)), 0.83);
  atLeast("multi-step recall in ten hits", (await evaluateSteps(ours(), MULTI_STEP)).inTen, 0.93);
  const requests = await evaluateSteps(ours(), REQUESTS);
  atLeast("requests, first hit", requests.first, 0.64);
  atLeast("requests, recall in five hits", requests.inFive, 0.83);
  const tokens = await medianAnswerTokens();
  check(`median answer: ${tokens} tokens (at most 200)`, tokens <= 200);
}

async function compareModes(): Promise<void> {
  const engines = new Map([
    ["Plain MiniSearch", plain],
    ["Words", ours()],
  ]);
  const ranker = createSemanticRanker();
  const queries = [DEV, HELD_OUT, ...Object.values(STEP_SETS)].flat();
  const failure = await embed(ranker, new Set(queries.map(({ api }) => api)));
  if (failure) console.log(`The semantic mode is left out (${failure}).\n`);
  else engines.set("Words and meaning", ours(ranker));
  await printEngines(engines);
  await ranker.close();
  await printQueryTimes();
}

if (values.catalogue) await printCatalogue();
else if (values.embedding) await printEmbeddingCost();
else {
  if (!values.check) await compareModes();
  await checkQuality();
}
