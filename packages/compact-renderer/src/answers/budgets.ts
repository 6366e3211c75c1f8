import type { Unfolder } from "../schema/unfold.js";

/** What a default answer may grow to, in tokens. What it always holds is there whatever it costs. */
const ENDPOINT = 600;
/** The descriptions of response fields rarely change a call, so only a small answer has them. */
const DESCRIBED = 350;
const SCHEMA = 1000;
/** For each path in `fields`, on top of what was asked for. */
const PER_FIELD = 700;

const everything = () => true;

export function unfoldEndpoint(unfolder: Unfolder, room: number, isFull: boolean): void {
  if (isFull) {
    for (const tier of ["request", "success", "error"]) unfolder.openEach(room, (slot) => slot.place.tier === tier);
    return;
  }
  const budget = Math.min(ENDPOINT, room);
  unfolder.openEach(budget, (slot) => slot.place.tier === "request");
  if (unfolder.openLevels(budget, "success")) unfolder.openLevels(budget, "error");
  unfolder.describeRest(Math.min(DESCRIBED, room));
}

export function unfoldSchema(unfolder: Unfolder, room: number, isFull: boolean): void {
  unfolder.openEach(isFull ? room : Math.min(SCHEMA, room), everything);
}

/** What is written inside an asked part belongs to it. Named schemas lead on without end, and get a budget. */
export function unfoldAsked(unfolder: Unfolder, room: number, isFull: boolean, paths: number): void {
  unfolder.openEach(room, (slot) => slot.name === undefined);
  unfolder.openEach(isFull ? room : Math.min(unfolder.spent + PER_FIELD * paths, room), everything);
}
