import { chunksOf, splitChunk } from "./split-words.js";

/**
 * A number that is the same for all spellings of a name (`listPets`, `list_pets`, `List pets.`), and 0 for no name.
 * It is 32-bit FNV-1a. A rare collision only lifts a hit that matches the query's words anyway.
 */
export function nameHash(name: string): number {
  const plain = /^[ -~]*$/.test(name)
    ? name.toLowerCase().replace(/[^a-z\d]+/g, "")
    : chunksOf(name)
        .flatMap((chunk) => splitChunk(chunk).parts)
        .join("");
  let hash = 0x811c9dc5;
  for (let at = 0; at < plain.length; at++) hash = Math.imul(hash ^ plain.charCodeAt(at), 0x01000193);
  return plain === "" ? 0 : hash >>> 0;
}
