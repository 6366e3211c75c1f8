import { messageOf, oneLine, parseJson, type Schema } from "@speclens/openapi-api-model";
import { isTooDeep, MAX_DEPTH } from "../values.js";

export interface JsonArgument {
  readonly value: unknown;
  /** The JSON text that the value was read from. */
  readonly text?: string;
  /** Why a text that was meant as JSON is none. */
  readonly fault?: string;
}

/** Reads a value that may have been given as JSON text. Where the schema asks for a string, `42` stays one. */
export function readJsonArgument(given: unknown, schema: Schema | undefined): JsonArgument {
  if (typeof given !== "string") return { value: given };
  const wantsString = schema?.types.join() === "string";
  const text = given.trim();
  try {
    const value = parseJson(text);
    if (wantsString && typeof value !== "string") return { value: given };
    return isTooDeep(value) ? { value: given, fault: `nests deeper than ${MAX_DEPTH} levels` } : { value, text };
  } catch (error) {
    if (wantsString || !/^[[{]/.test(text)) return { value: given };
    return { value: given, fault: `is not valid JSON: ${oneLine(messageOf(error))}` };
  }
}
