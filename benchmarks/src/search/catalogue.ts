import { relative } from "node:path";
import {
  buildIndex,
  buildRouter,
  loadIndex,
  loadRouter,
  profileOf,
  type Router,
  type SearchIndex,
  search,
  serializeIndex,
  serializeRouter,
} from "@speclens/openapi-search-index";
import { printTable } from "../report.js";
import { DIRECTORY, directorySpecs } from "../specs.js";
import type { Engine } from "./engines.js";
import { evaluate, percent, top } from "./quality.js";
import { DEV, FILES, HELD_OUT, readApi } from "./queries.js";

const nameOf = (file: string) => relative(DIRECTORY, file).replace(/\.json$/, "");

/** The queries whose spec is in the directory. */
const QUERIES = [...DEV, ...HELD_OUT].filter(({ api }) => FILES[api]?.startsWith(DIRECTORY));

async function indexDirectory() {
  const indexes = new Map<string, Uint8Array>();
  const profiles = [];
  for (const file of directorySpecs()) {
    const index = await buildIndex(readApi(file));
    indexes.set(nameOf(file), serializeIndex(index));
    profiles.push({ api: nameOf(file), profile: profileOf(index) });
  }
  return { indexes, profiles };
}

/** Searches all 2,639 specs of the directory as one catalogue. Only a hit in the query's own API is right. */
export async function printCatalogue(): Promise<void> {
  const { indexes, profiles } = await indexDirectory();
  const buildStart = performance.now();
  const bytes = serializeRouter(buildRouter(profiles));
  const loadStart = performance.now();
  const router = loadRouter(bytes) as Router;
  const searchAll = (query: string) => {
    const open = (api: string) => ({ api, index: loadIndex(indexes.get(api) as Uint8Array) as SearchIndex });
    return search(router.route(query).map(open), query, { router });
  };
  await searchAll("twilio send sms");
  console.log(`Router: ${Math.round(bytes.length / 2 ** 20)} MB, built in ${Math.round(loadStart - buildStart)} ms.`);
  console.log(`Loading it, routing and searching took ${Math.round(performance.now() - loadStart)} ms.\n`);

  const rows = [];
  for (const namesApi of [true, false]) {
    const textOf = (api: string, query: string) => (namesApi ? `${api} ${query}` : query);
    const ownName = (api: string) => nameOf(FILES[api] as string);
    const engine: Engine = async (api, query) =>
      (await searchAll(textOf(api, query))).hits.map((hit) => (hit.api === ownName(api) ? hit.key : ""));
    const outcomes = await evaluate(engine, QUERIES);
    const routed = QUERIES.filter(({ api, query }) => router.route(textOf(api, query)).includes(ownName(api)));
    const shares = [routed.length / QUERIES.length, top(1, outcomes), top(5, outcomes)];
    rows.push([namesApi ? "API named" : "API not named", ...shares.map(percent)]);
  }
  printTable([`${QUERIES.length} queries, ${indexes.size} APIs`, "API opened", "Top-1", "Top-5"], rows);
}
