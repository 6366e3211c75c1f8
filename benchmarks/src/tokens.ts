// What answers cost in o200k tokens, and whether they lose anything. Usage: pnpm benchmark [SPEC...]
import { resolve } from "node:path";
import { createLookup } from "@speclens/openapi-lookup-core";
import { createTools, INSTRUCTIONS } from "@speclens/openapi-lookup-mcp";
import { check, median, percentile, printTable } from "./report.js";
import { exampleSpecs, SPECS } from "./specs.js";
import { type Measurement, measureAll, tokensOf } from "./tokens/measure.js";
import { runTasks } from "./tokens/tasks.js";

const TARGETS: Record<string, { median: number; p90: number }> = {
  GitHub: { median: 330, p90: 750 },
  Stripe: { median: 700, p90: 1200 },
};
const MAX_TOOL_TOKENS = 1100;
const MAX_FAULTS_SHOWN = 20;

const own = process.argv.slice(2).filter((argument) => argument !== "--");
const corpora: Record<string, string[]> =
  own.length > 0
    ? Object.fromEntries(
        own.map((spec) => [spec, [/^https?:/.test(spec) ? spec : resolve(process.env.INIT_CWD ?? ".", spec)]]),
      )
    : {
        GitHub: [SPECS.github],
        Stripe: [SPECS.stripe],
        Kubernetes: [SPECS.kubernetes],
        DigitalOcean: [SPECS.digitalocean],
        "oas-examples": [...exampleSpecs("json"), ...exampleSpecs("yaml")],
      };

const results = new Map<string, Measurement>();
for (const [name, specs] of Object.entries(corpora)) {
  results.set(name, await measureAll(specs, { isThorough: true, audits: true }));
}

const spread = (sizes: readonly number[]) =>
  sizes.length > 0 ? [0.5, 0.9, 1].map((share) => percentile(sizes, share).toLocaleString("en-US")).join(" / ") : "-";
console.log("Tokens: median / p90 / max. An operation's raw YAML is counted without what it references.\n");
printTable(
  [
    "Spec",
    "Whole spec as YAML",
    "Endpoints",
    "get_endpoint",
    "Operation as YAML",
    "Webhooks",
    "get_endpoint",
    "Schemas",
    "get_schema",
  ],
  [...results].map(([name, { rawSpec, endpoints, rawEndpoints, webhooks, schemas }]) => [
    ...[name, rawSpec, endpoints.length, spread(endpoints), spread(rawEndpoints)],
    ...[webhooks.length, spread(webhooks), schemas.length, spread(schemas)],
  ]),
);

for (const [name, { faults, endpoints, foldedPaths }] of results) {
  check(`${name}: nothing fails, passes the cap or is lost, and ${foldedPaths} folded paths open`, faults.length === 0);
  for (const fault of faults.slice(0, MAX_FAULTS_SHOWN)) console.log(`       ${fault}`);
  if (faults.length > MAX_FAULTS_SHOWN) console.log(`       and ${faults.length - MAX_FAULTS_SHOWN} more`);
  const target = own.length === 0 && TARGETS[name];
  if (!target) continue;
  const isWithin = median(endpoints) <= target.median && percentile(endpoints, 0.9) <= target.p90;
  check(`${name}: median at most ${target.median} and p90 at most ${target.p90}`, isWithin);
}

if (own.length === 0) {
  const tools = createTools(createLookup({ apis: [SPECS.github] }));
  const listed = tools.map(({ name, description, inputSchema, annotations }) => ({
    name,
    description,
    inputSchema,
    annotations,
  }));
  const tokens = tokensOf(JSON.stringify({ tools: listed })) + tokensOf(INSTRUCTIONS);
  check(
    `${tools.length} tools and the instructions: ${tokens} tokens, at most ${MAX_TOOL_TOKENS}`,
    tokens <= MAX_TOOL_TOKENS,
  );
  await runTasks();
}
