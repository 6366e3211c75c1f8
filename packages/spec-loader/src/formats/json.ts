import { LookupError, messageOf, parseJson } from "@speclens/openapi-api-model";
import { type Limits, limitError } from "../settings.js";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;

/** Refuses JSON that would exhaust the stack or the heap, before any of it is built. */
export function checkJsonShape(bytes: Uint8Array, label: string, limits: Limits): void {
  const { maxDepth, maxObjects } = limits;
  const { length } = bytes;
  let depth = 0;
  let objects = 0;
  for (let at = 0; at < length; at++) {
    const byte = bytes[at] as number;
    if (byte < QUOTE) continue;
    if (byte === QUOTE) {
      for (at++; at < length; at++) {
        const inner = bytes[at];
        if (inner === QUOTE) break;
        if (inner === BACKSLASH) at++;
      }
    } else if (byte === 0x7b || byte === 0x5b) {
      if (++depth > maxDepth) throw limitError(`${label} is nested too deeply`, "maxDepth", limits);
      if (++objects > maxObjects) throw limitError(`${label} has too many objects`, "maxObjects", limits);
    } else if (byte === 0x7d || byte === 0x5d) depth--;
  }
}

/** V8 gives a position, or quotes the ten characters on each side of an unexpected token. */
function errorOffset(text: string, message: string): number {
  const position = /JSON at position (\d+)/.exec(message);
  if (position) return Number(position[1]);
  const [, token, cut, excerpt] = /^Unexpected token '(.+?)', (\.\.\.)?"(.*)"(?:\.\.\.)? is not/s.exec(message) ?? [];
  if (token === undefined || excerpt === undefined) return text.trimEnd().length;
  return Math.max(0, cut ? text.indexOf(excerpt) + 10 : text.indexOf(token));
}

function placeOf(text: string, offset: number): string {
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", lineStart)) {
    line++;
    lineStart = end + 1;
  }
  return `line ${line}, column ${offset - lineStart + 1}`;
}

export function parseJsonText(text: string, label: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    const message = messageOf(error);
    const problem = message.replace(/(?: in JSON)? at position \d+.*|, (?:\.\.\.)?".*/s, "");
    const place = placeOf(text, errorOffset(text, message));
    throw new LookupError("load_failed", `${label} is not valid JSON at ${place}: ${problem}.`, { cause: error });
  }
}
