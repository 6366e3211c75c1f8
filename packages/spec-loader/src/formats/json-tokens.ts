/* JSON's grammar (RFC 8259) on bytes. Each function takes the offset of a token and returns the offset after it. */

/** An enum, because bundlers write its values into the hot loops, while a constant becomes a variable. */
export enum Byte {
  Quote = 0x22,
  Comma = 0x2c,
  Colon = 0x3a,
  OpenArray = 0x5b,
  Backslash = 0x5c,
  CloseArray = 0x5d,
  OpenObject = 0x7b,
  CloseObject = 0x7d,
}

const UNICODE_ESCAPE = /^u[\da-fA-F]{4}/;
const SHORT_ESCAPES = new Set(Buffer.from('"\\/bfnrt'));
const LITERALS = new Map(["true", "false", "null"].map((word) => [word.charCodeAt(0), Buffer.from(word)]));

export class JsonFault extends Error {
  readonly offset: number;

  constructor(problem: string, offset: number) {
    super(problem);
    this.offset = offset;
  }
}

export function skipSpace(bytes: Buffer, start: number): number {
  let at = start;
  let byte = bytes[at];
  while (byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09) byte = bytes[++at];
  return at;
}

function skipEscape(bytes: Buffer, at: number): number {
  if (SHORT_ESCAPES.has(bytes[at + 1] as number)) return at + 2;
  if (UNICODE_ESCAPE.test(bytes.toString("latin1", at + 1, at + 6))) return at + 6;
  throw new JsonFault("a backslash starts no valid escape", at);
}

export function skipString(bytes: Buffer, start: number): number {
  let at = start + 1;
  for (;;) {
    const byte = bytes[at] as number;
    if (byte > Byte.Backslash) at++;
    else if (byte === Byte.Quote) return at + 1;
    else if (byte === Byte.Backslash) at = skipEscape(bytes, at);
    else if (byte >= 0x20) at++;
    else throw new JsonFault("a string is not closed, or holds a raw tab or line break", at);
  }
}

const isDigit = (byte: number | undefined) => byte !== undefined && byte >= 0x30 && byte <= 0x39;

function skipDigits(bytes: Buffer, start: number): number {
  let at = start;
  while (isDigit(bytes[at])) at++;
  if (at === start) throw new JsonFault("expected a value", at);
  return at;
}

function skipNumber(bytes: Buffer, start: number): number {
  let at = bytes[start] === 0x2d ? start + 1 : start;
  at = bytes[at] === 0x30 ? at + 1 : skipDigits(bytes, at);
  if (bytes[at] === 0x2e) at = skipDigits(bytes, at + 1);
  if (bytes[at] !== 0x65 && bytes[at] !== 0x45) return at;
  return skipDigits(bytes, bytes[at + 1] === 0x2b || bytes[at + 1] === 0x2d ? at + 2 : at + 1);
}

/** A number, `true`, `false` or `null`. */
export function skipScalar(bytes: Buffer, start: number): number {
  const word = LITERALS.get(bytes[start] as number);
  if (!word) return skipNumber(bytes, start);
  for (let index = 1; index < word.length; index++) {
    if (bytes[start + index] !== word[index]) throw new JsonFault("expected a value", start);
  }
  return start + word.length;
}
