// Runs the built bin through a typical start, and saves the bytecode of all that ran for `bin.ts` to load.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "yaml";

const BIN = new URL("../dist/bin.js", import.meta.url);
const RECORDER = `
  import { writeFileSync } from "node:fs";
  const { chunks } = await import(process.argv[1]);
  process.on("exit", () => chunks.forEach(({ script }, file) => writeFileSync(file + ".v8", script.createCachedData())));`;

const call = (name, input) => ({ method: "tools/call", params: { name, arguments: input } });
const clientInfo = { name: "build", version: "1" };
const REQUESTS = [
  { method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } },
  { method: "tools/list" },
  call("search_endpoints", { query: "refund an order" }),
  call("get_endpoint", { path: "POST /orders/1/refunds" }),
  call("get_schema", { name: "Order" }),
];

const folder = mkdtempSync(join(tmpdir(), "lookup-build-"));
try {
  const yaml = readFileSync(new URL("../../../examples/shop.yaml", import.meta.url), "utf8");
  writeFileSync(join(folder, "spec.yaml"), yaml);
  writeFileSync(join(folder, "spec.json"), JSON.stringify(parse(yaml)));
  // Each run adds to the bytecode of those before it. The last finds its spec in the cache.
  for (const spec of ["spec.yaml", "spec.json", "spec.json"]) {
    execFileSync(process.execPath, ["--input-type=module", "--eval", RECORDER, BIN.href, spec], {
      cwd: folder,
      env: { ...process.env, XDG_CACHE_HOME: folder },
      input: REQUESTS.map((request, id) => `${JSON.stringify({ jsonrpc: "2.0", id, ...request })}\n`).join(""),
    });
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
