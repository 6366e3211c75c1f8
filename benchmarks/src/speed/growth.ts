import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { check, printTable } from "../report.js";
import { SPECS } from "../specs.js";
import { BIN, Child, firstAnswer, newFolder } from "./child.js";
import { interleave } from "./interleave.js";

const SIZES = [1000, 10_000, 100_000] as const;
/** Ten times the operations may cost this many times as much, and still be about linear. */
const MAX_GROWTH = 13;

/** A made-up word for each number, so that the vocabulary grows with the spec as a real one does. */
const wordFor = (number: number) =>
  [...number.toString(12)]
    .map((digit) => "ba ce di fo gu ha je ki lo mu na pe".split(" ")[Number.parseInt(digit, 12)])
    .join("");

function writeSpec(operations: number, file = join(newFolder(), "spec.json"), version = "1"): string {
  const paths: Record<string, object> = {};
  const schemas: Record<string, object> = {};
  for (let index = 0; index < operations / 4; index++) {
    const noun = wordFor(index + 144);
    const content = { "application/json": { schema: { $ref: `#/components/schemas/${noun}` } } };
    const operation = (verb: string) => ({
      operationId: `${verb}_${noun}`,
      summary: `${verb} a ${noun}`,
      description: `Lets the owner ${verb} one ${noun} of a ${wordFor(index % 500)}.`,
      parameters: [{ name: `${wordFor(index % 97)}_filter`, in: "query", schema: { type: "string" } }],
      responses: { 200: { description: "OK", content } },
    });
    schemas[noun] = { properties: { id: { type: "string" }, [`${noun}_count`]: { type: "integer" } } };
    paths[`/${noun}s`] = { get: operation("list"), post: { ...operation("create"), requestBody: { content } } };
    paths[`/${noun}s/{id}`] = { get: operation("get"), delete: operation("delete") };
  }
  writeFileSync(
    file,
    JSON.stringify({ openapi: "3.1.0", info: { title: "Made up", version }, paths, components: { schemas } }),
  );
  return file;
}

export async function scale(): Promise<void> {
  const trialOf = (size: number) => {
    const spec = writeSpec(size);
    return () => firstAnswer([BIN, spec], "search_endpoints", { query: `delete a ${wordFor(150)}` });
  };
  const runs = await interleave({
    1000: trialOf(SIZES[0]),
    10000: trialOf(SIZES[1]),
    100000: trialOf(SIZES[2]),
  } as Record<`${(typeof SIZES)[number]}`, ReturnType<typeof trialOf>>);
  printTable(
    ["Operations", "First search, empty cache (ms)", "Peak MB"],
    SIZES.map((size) => [size, Math.round(runs[size].ms), Math.round(runs[size].peakMb)]),
  );
  for (const measure of ["ms", "peakMb"] as const) {
    const growth = Math.max(runs[10000][measure] / runs[1000][measure], runs[100000][measure] / runs[10000][measure]);
    check(`ten times the operations cost at most ${growth.toFixed(1)} times the ${measure}`, growth <= MAX_GROWTH);
  }
}

/** Makes the server collect its garbage on a signal, and print what is left. */
const PROBE = `process.on("SIGUSR2", async () => {
  // The cache writes that wait hold their spec, and buffers are freed one collection late.
  await new Promise((resume) => setTimeout(resume, 1000));
  gc();
  gc();
  const { heapUsed, external } = process.memoryUsage();
  console.log((heapUsed + external) / 2 ** 20);
});`;
const probed = (spec: string) =>
  new Child(["--expose-gc", "--import", `data:text/javascript,${encodeURIComponent(PROBE)}`, BIN, spec]).greet();

/** Live megabytes after each quarter of the steps, and the resident peak. Resident memory swings with the collector. */
async function drift(child: Child, steps: number, step: (index: number) => Promise<unknown>): Promise<number[]> {
  const live: number[] = [];
  for (let index = 1; index <= steps; index++) {
    await step(index);
    if (index % (steps / 4) !== 0) continue;
    child.signal("SIGUSR2");
    live.push(Number(await child.nextLine()));
  }
  return [...live, (await child.finish()).peakMb];
}

export async function steadyMemory(): Promise<void> {
  const reader = await probed(SPECS.github);
  const keys: string[] = [];
  for (let page = 1, text = "Go on with page"; text.includes("Go on with page"); page++) {
    text = await reader.call("list_endpoints", { patterns: ["/*"], page });
    keys.push(...(text.match(/^[A-Z]+ \/.*/gm) ?? []));
  }
  const schemas = (await reader.call("list_endpoints", { schema_glob: "*" })).split("\n").slice(1, 500);
  const calls = await drift(reader, 10_000, (index) => {
    const key = keys[Math.floor(index / 5) % keys.length] ?? "";
    const asks: [string, object][] = [
      ["search_endpoints", { query: `${key.split(" — ")[1]} ${wordFor(index)}` }],
      ["get_endpoint", { path: key }],
      ["get_schema", { name: schemas[index % schemas.length] }],
      ["check_request", { path: key, query: { page: index } }],
      ["get_batch", { keys: [key, schemas[0]] }],
    ];
    return reader.call(...(asks[index % asks.length] as [string, object]));
  });

  const spec = writeSpec(4000);
  const refresher = await probed(spec);
  const refreshes = await drift(refresher, 100, async (index) => {
    writeSpec(4000, spec, String(index));
    await refresher.call("list_endpoints", { refresh: true });
    await refresher.call("search_endpoints", { query: "delete" });
  });

  const rows = Object.entries({ "10,000 mixed calls on GitHub": calls, "100 refreshes of a changing spec": refreshes });
  printTable(
    ["Live MB after", "25%", "50%", "75%", "100%", "Resident peak"],
    rows.map(([name, sizes]) => [name, ...sizes.map(Math.round)]),
  );
  for (const [name, [, half = 0, , end = 0]] of rows) {
    check(`${name}: live memory grows by less than a tenth in the second half`, end < half * 1.1);
  }
}
