import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { dump } from "js-yaml";
import { check, printTable } from "../report.js";
import { SPECS } from "../specs.js";
import { BIN, firstAnswer, floor, newFolder } from "./child.js";
import { cellOf, interleave } from "./interleave.js";

const PEER = fileURLToPath(
  new URL("../../node_modules/@ivotoby/openapi-mcp-server/bin/mcp-server.js", import.meta.url),
);

const GITHUB = { json: SPECS.github, path: "/repos/{owner}/{repo}/issues", query: "merge a pull request" };
const GRAPH = { json: SPECS["graph-beta"], path: "/users/{user-id}/messages", query: "list the messages of a user" };

const LABELS = {
  floor: "floor: read and `JSON.parse`",
  peer: "peer, first endpoint",
  endpoint: "first `get_endpoint`, empty cache",
  search: "first search, empty cache",
  cachedEndpoint: "first `get_endpoint`, filled cache",
  cachedSearch: "first search, filled cache",
};

async function measure({ json, path, query }: typeof GITHUB, baseUrl: string, spec = json) {
  const filled = newFolder();
  const endpoint = (cache?: string) => firstAnswer([BIN, spec], "get_endpoint", { path, method: "GET" }, cache);
  const search = (cache?: string) => firstAnswer([BIN, spec], "search_endpoints", { query }, cache);
  const peerArgs = [PEER, "--tools", "dynamic", "--openapi-spec", spec, "--api-base-url", baseUrl];
  await search(filled);
  return interleave({
    floor: () => floor(json),
    peer: () => firstAnswer(peerArgs, "get-api-endpoint-schema", { endpoint: path }),
    endpoint: () => endpoint(),
    search: () => search(),
    cachedEndpoint: () => endpoint(filled),
    cachedSearch: () => search(filled),
  });
}

export async function startUp(): Promise<void> {
  const server = createServer((_, response) => response.writeHead(404).end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const yamlFile = join(newFolder(), "github.yaml");
  writeFileSync(yamlFile, dump(JSON.parse(readFileSync(SPECS.github, "utf8")), { noRefs: true }));

  const github = await measure(GITHUB, baseUrl);
  const yaml = await measure(GITHUB, baseUrl, yamlFile);
  const graph = await measure(GRAPH, baseUrl);
  server.close();

  const names = Object.keys(LABELS) as (keyof typeof LABELS)[];
  printTable(
    ["Spawn to answer", "GitHub (13 MB)", "GitHub as YAML", "Graph beta (47 MB)"],
    names.map((name) => [LABELS[name], ...[github, yaml, graph].map((runs) => cellOf(runs[name], runs.floor))]),
  );
  const targets = [
    { name: "GitHub", runs: github, empty: 3, filled: 1, peakMb: 200 },
    { name: "Graph beta", runs: graph, empty: 5, filled: 0.7, peakMb: 650 },
  ];
  for (const { name, runs, empty, filled, peakMb } of targets) {
    check(`${name}: first get_endpoint is faster than the peer`, runs.endpoint.ms < runs.peer.ms);
    check(`${name}: first search within ${empty} × floor, empty cache`, runs.search.ms <= empty * runs.floor.ms);
    check(
      `${name}: first search within ${filled} × floor, filled cache`,
      runs.cachedSearch.ms <= filled * runs.floor.ms,
    );
    check(`${name}: at most ${peakMb} MB`, Math.max(runs.search.peakMb, runs.endpoint.peakMb) <= peakMb);
  }
  check("YAML: no slower than the peer, empty cache", yaml.endpoint.ms <= yaml.peer.ms);
  const ratio = yaml.cachedSearch.ms / yaml.floor.ms / (github.cachedSearch.ms / github.floor.ms);
  check(`YAML: within a tenth of JSON, filled cache (${ratio.toFixed(2)} ×)`, ratio <= 1.1);
}
