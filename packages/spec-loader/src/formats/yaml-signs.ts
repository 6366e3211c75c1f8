/* What a YAML text shows without being parsed. */

/** Past this many `&` and `*`, assuming that there are aliases is cheaper than looking. */
const MAX_SIGNS = 500_000;

/** Different bytes outside ASCII can decode to one character, so a name is compared only up to the first of them. */
function nameAfter(text: string, sign: number): string {
  const [name = ""] = text.slice(sign + 1, sign + 40).split(/[ \t\r\n,[\]{}]/, 1);
  return name.replace(/[^!-~].*/s, "?");
}

/** Whether some `*name` has an `&name`. Prose has both signs too, but hardly with one name. */
export function mayHaveAliases(text: string): boolean {
  const anchors = new Set<string>();
  let signs = 0;
  for (const sign of ["&", "*"]) {
    for (let at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) {
      if (++signs > MAX_SIGNS) return true;
      const name = nameAfter(text, at);
      if (sign === "*" && anchors.has(name)) return true;
      if (sign === "&" && name) anchors.add(name);
    }
  }
  return false;
}

/** Nearly every value follows a line break, a comma, a bracket or a dash, so these tell its cost before any is built. */
export function countValueSigns(bytes: Buffer): number {
  let signs = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    const isBreak = byte === 0x0a || (byte === 0x0d && bytes[at + 1] !== 0x0a);
    const isItem = (byte === 0x2d || byte === 0x3f) && bytes[at + 1] === 0x20;
    if (isBreak || byte === 0x2c || byte === 0x5b || byte === 0x7b || isItem) signs++;
  }
  return signs;
}
