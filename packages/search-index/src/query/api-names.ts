import { isPlainVerb } from "../language/actions.js";
import { isFiller } from "../language/fillers.js";
import { chunksOf, splitChunk } from "../language/split-words.js";
import { listOf } from "../language/word-forms.js";

/** Words that the names of many APIs have, and that tell none from another. */
const GENERIC = new Set(listOf("com io net org dev co local json yaml yml rest web http openapi swagger spec client"));

/** The words by which a query may call an API: those of its name and of its title. */
export function labelsOf(api: string, title: string): Set<string> {
  const chunks = chunksOf(`${api} ${title.slice(0, 200)}`).map(splitChunk);
  const words = chunks.flatMap(({ parts, joined }) => [...parts, ...(joined ? [joined] : [])]);
  return new Set(
    words.filter((word) => !GENERIC.has(word) && !isFiller(word) && !isPlainVerb(word) && !/^v?\d+$/.test(word)),
  );
}

/**
 * How surely a word names an API, from 0 to 1: `twilio` does, but `search` hardly does, because for each API with it
 * in the title there are many more that have it in a path or summary.
 */
export const sureness = (apisNamed: number, otherApisUsingIt: number) =>
  apisNamed / (apisNamed + otherApisUsingIt / 10);
