import { checkRequest } from "./check-request.js";
import { createCall } from "./send/call.js";
import type { CallerSettings } from "./settings.js";
import type { Caller } from "./types.js";

/** The caller of one API. It remembers that API's tokens and recent calls, so keep it. */
export function createCaller(settings: CallerSettings): Caller {
  return {
    check: (api, input, options = {}) => checkRequest(api, input, settings, options),
    call: createCall(settings),
  };
}
