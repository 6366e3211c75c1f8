import { check, printTable } from "../report.js";
import { DIRECTORY, SPECS } from "../specs.js";
import { BIN, Child, firstAnswer, floor, newFolder } from "./child.js";
import { cellOf, interleave } from "./interleave.js";

const MAX_MB = 1500;
const MAX_FLOORS = 5;
/** Each query begins with a word of the name of the API that should come first. */
const QUERIES = [
  "twilio send sms",
  "stripe refund a charge",
  "slack post a message",
  "spotify pause playback",
  "zoom create a meeting",
];

/** The whole directory as one catalogue. */
export async function catalog(): Promise<void> {
  const cache = newFolder();
  const child = await new Child([BIN, DIRECTORY], cache).greet();
  await child.call("search_endpoints", { query: QUERIES[0] });
  const ms = child.elapsedMs;
  for (const query of QUERIES) {
    const [first = ""] = (await child.call("search_endpoints", { query })).split("\n");
    await child.call("get_endpoint", { path: first });
    check(`"${query}" gives ${first}`, first.slice(0, first.indexOf("]")).includes(query.split(" ")[0] ?? ""));
  }
  const empty = { ...(await child.finish()), ms };

  const runs = await interleave({
    floor: () => floor(SPECS["graph-beta"]),
    filled: () => firstAnswer([BIN, DIRECTORY], "search_endpoints", { query: QUERIES[0] }, cache),
  });
  printTable(
    ["The directory, spawn to first search", "As a multiple of the Graph beta floor"],
    [
      ["empty cache (one run)", cellOf(empty, runs.floor)],
      ["filled cache", cellOf(runs.filled, runs.floor)],
    ],
  );
  check(`the catalogue takes at most ${MAX_MB} MB`, Math.max(empty.peakMb, runs.filled.peakMb) <= MAX_MB);
  check(`its first search is within ${MAX_FLOORS} × floor, filled cache`, runs.filled.ms <= MAX_FLOORS * runs.floor.ms);
}
