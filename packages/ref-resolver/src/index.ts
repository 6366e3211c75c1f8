export {
  createMemoryStore,
  type DocumentStore,
  isObject,
  type JsonObject,
  type Pointer,
  valueAt,
} from "./document-store.js";
export { decodeLeniently, documentUrlOf } from "./parse-ref.js";
export { type Found, type Resolution, Resolver, type Unresolved } from "./resolver.js";
export { assignNames, isNameable } from "./schema-names.js";
export { child, children, formatPointer, idOf, keyOf, refOf, type SpecNode } from "./spec-node.js";
