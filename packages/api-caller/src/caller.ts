import type { CallerSettings } from "./settings.js";
import type { Caller } from "./types.js";

export function createCaller(_settings: CallerSettings): Caller {
  throw new Error("createCaller is not written yet.");
}
