// Loads the built server over HTTP on loopback with real MCP clients, half of each protocol generation.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import * as v2 from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { check, median, percentile, printTable } from "./report.js";
import { SPECS } from "./specs.js";

const CLIENTS = 50;
const CALLS_PER_RUN = 5000;
const BIN = fileURLToPath(new URL("../../packages/mcp-server/dist/bin.js", import.meta.url));

interface Call {
  readonly name: string;
  readonly arguments: Record<string, string>;
}

interface Caller {
  callTool(call: Call): Promise<Record<string, unknown>>;
  close(): Promise<void>;
}

/** A search for each of GitHub's development queries, and a read of the endpoint that it should find. */
function readCalls(): Call[] {
  const lines = readFileSync(new URL("../queries/dev.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines
    .map((line) => JSON.parse(line) as { api: string; query: string; expected: string[] })
    .filter(({ api }) => api === "github")
    .flatMap(({ query, expected }): Call[] => [
      { name: "search_endpoints", arguments: { query } },
      ...expected.slice(0, 1).map((path) => ({ name: "get_endpoint", arguments: { path } })),
    ]);
}

async function connect(url: URL, index: number): Promise<Caller> {
  const info = { name: "benchmark", version: "1" };
  if (index % 2 === 0) {
    const client = new v2.Client(info, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
    await client.connect(new v2.StreamableHTTPClientTransport(url));
    return client;
  }
  const client = new Client(info);
  await client.connect(new StreamableHTTPClientTransport(url));
  return client;
}

/** The answer without its last line, which holds the spec's age. */
async function ask(client: Caller, call: Call): Promise<string> {
  const { content, isError } = await client.callTool(call);
  const [{ text }] = content as [{ text: string }];
  if (isError) throw new Error(text);
  return text.replace(/\n.*$/, "");
}

/** Each client sends its next call as soon as it has an answer. An answer that differs from `answers` is an error. */
async function load(url: URL, clientCount: number, answers: ReadonlyMap<Call, string>) {
  const clients = await Promise.all(Array.from({ length: clientCount }, (_, index) => connect(url, index)));
  const calls = [...answers.keys()];
  const times: number[] = [];
  const errors: unknown[] = [];
  let sent = 0;
  async function work(client: Caller): Promise<void> {
    while (sent < CALLS_PER_RUN) {
      const call = calls[sent++ % calls.length] as Call;
      const start = performance.now();
      const answer = await ask(client, call).catch((error: unknown) => error);
      times.push(performance.now() - start);
      if (answer !== answers.get(call)) errors.push(answer);
    }
    await client.close();
  }
  const start = performance.now();
  await Promise.all(clients.map(work));
  return { clientCount, times, errors, seconds: (performance.now() - start) / 1000 };
}

const cache = mkdtempSync(join(tmpdir(), "http-benchmark-"));
const server = spawn(process.execPath, [BIN, SPECS.github, "--http", "0"], { env: { XDG_CACHE_HOME: cache } });
process.on("exit", () => {
  server.kill("SIGKILL");
  rmSync(cache, { recursive: true, force: true });
});
const [line] = (await once(createInterface(server.stderr), "line")) as [string];
if (!line.startsWith("Listening on ")) throw new Error(`The server did not start. Is it built? It said: ${line}`);
const url = new URL(line.slice("Listening on ".length));

const answers = new Map<Call, string>();
const first = await connect(url, 0);
for (const call of readCalls()) answers.set(call, await ask(first, call));
await first.close();

const runs = [await load(url, 1, answers), await load(url, CLIENTS, answers)];
const tenths = (value: number) => Math.round(value * 10) / 10;
console.log(`GitHub's spec, ${answers.size} different calls, after one pass over them.\n`);
printTable(
  ["Clients", "Calls", "Errors", "Calls a second", "Median ms", "p95 ms"],
  runs.map(({ clientCount, times, errors, seconds }) => [
    clientCount,
    times.length,
    errors.length,
    Math.round(times.length / seconds),
    tenths(median(times)),
    tenths(percentile(times, 0.95)),
  ]),
);

const errors = runs.flatMap((run) => run.errors);
check(
  `every call got the answer that a lone client gets${errors.length ? `. The first: ${errors[0]}` : ""}`,
  !errors.length,
);
server.kill();
check("the server then shut down cleanly", (await once(server, "exit"))[0] === 0);
