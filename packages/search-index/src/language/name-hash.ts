import { wordsOf } from "./split-words.js";

const SEED = 0x811c9dc5;

/**
 * A number that is the same for all spellings of a name (`listPets`, `list_pets`, `List pets.`), and 0 for no name.
 * It is 32-bit FNV-1a. Two names collide about once in four billion, and the cost is one hit that ranks too high.
 */
export function nameHash(name: string): number {
  const plain = /^[ -~]*$/.test(name) ? name.toLowerCase() : wordsOf(name).join("");
  let hash = SEED;
  for (let at = 0; at < plain.length; at++) {
    const code = plain.charCodeAt(at);
    const isLetterOrDigit = code > 126 || (code >= 97 && code <= 122) || (code >= 48 && code <= 57);
    if (isLetterOrDigit) hash = Math.imul(hash ^ code, 0x01000193);
  }
  return hash === SEED ? 0 : hash >>> 0;
}
