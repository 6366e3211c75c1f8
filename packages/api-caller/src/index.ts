export { createCaller } from "./caller.js";
export { readResponse } from "./responses/read-response.js";
export { createResponseStore } from "./responses/response-store.js";
export {
  type Access,
  type CallerSettings,
  type CallLimits,
  type ClientCredentials,
  type CommandCredential,
  type Credential,
  DEFAULT_LIMITS,
  type KeyPlace,
} from "./settings.js";
export type * from "./types.js";
