export {
  createMemoryStore,
  type DocumentStore,
  decodeLeniently,
  documentUrlOf,
  isObject,
  type JsonObject,
  type Pointer,
  type SpecNode,
  type Unresolved,
  valueAt,
} from "@speclens/openapi-ref-resolver";
export { parseAddress, withoutOrigin } from "./address/parse-address.js";
export { apiFromDocument, createApi } from "./api.js";
export { closest, editDistance } from "./closest.js";
export { compilePatterns, createPrefixStripper, matchesGlob } from "./endpoint-pattern.js";
export { type ErrorCode, isLookupError, LookupError, messageOf } from "./errors.js";
export { parseInteger, parseJson, stringifyJson } from "./lossless-json.js";
export { listChoices, quote } from "./messages.js";
export { defaultStyle } from "./operation/serialization.js";
export { matchTemplate, parseTemplate, splitPathKey, type TemplatePart } from "./path-template.js";
export { oneLine, plainText, printableJson, sentencesOf, shorten, withoutControls } from "./plain-text.js";
export type * from "./schema-types.js";
export type * from "./types.js";
export { fieldsOf, lazy } from "./values.js";
