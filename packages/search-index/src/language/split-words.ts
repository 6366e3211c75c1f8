/** Anything that may be part of a word or identifier. Text beyond ASCII is looked at again in `splitChunk`. */
const CHUNK = /[\w\u00aa-\uffff-]+/g;
const PLAIN_WORD = /^[A-Za-z][a-z]{0,30}$/;
const ASCII_PART = /[A-Z]{2,}s(?![a-z])|[A-Z]+\d*(?![a-z])|[A-Z]?[a-z\d]+/g;
/** Scripts that are written without spaces, or that attach particles to their words: Thai, kana, Han and Hangul. */
const UNSPACED = /([\u0e00-\u0e7f\u3040-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff]+)/;
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };

/** Longer runs of letters are keys, hashes or encoded files. */
const MAX_WORD_LENGTH = 48;

export interface Chunk {
  /** In lower case and without accents. */
  readonly parts: readonly string[];
  /** An identifier's parts as one word: `tagname` for `tag_name` and `tagName`. */
  readonly joined: string | undefined;
}

export const chunksOf = (text: string): string[] => text.match(CHUNK) ?? [];

export const isUnspaced = (word: string) => UNSPACED.test(word);

/** Every pair of neighbouring characters, so that a word is found without knowing where words end. */
function characterPairs(run: string): string[] {
  return run.length === 1 ? [run] : Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2));
}

function unicodeParts(chunk: string): string[] {
  const plain = chunk
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
  return plain.split(UNSPACED).flatMap((piece, index) => {
    if (index % 2 === 1) return characterPairs(piece);
    const words = piece.split(/[^\p{L}\p{N}\p{M}]+|(?<=\p{Ll})(?=\p{Lu})/u).filter(Boolean);
    return words.map((word) => word.toLowerCase().replace(/[ßæœøłđı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter));
  });
}

export function splitChunk(chunk: string): Chunk {
  if (PLAIN_WORD.test(chunk)) return { parts: [chunk.toLowerCase()], joined: undefined };
  const isAscii = /^[\w-]*$/.test(chunk);
  const all = isAscii ? (chunk.match(ASCII_PART) ?? []).map((part) => part.toLowerCase()) : unicodeParts(chunk);
  const parts = all.filter((part) => part.length <= MAX_WORD_LENGTH);
  const isIdentifier = isAscii && parts.length > 1 && chunk.length <= MAX_WORD_LENGTH;
  return { parts, joined: isIdentifier ? parts.join("") : undefined };
}

export const wordsOf = (text: string): string[] => chunksOf(text).flatMap((chunk) => splitChunk(chunk).parts);
