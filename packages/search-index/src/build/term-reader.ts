import { STOP_WORDS } from "../language/fillers.js";
import { chunksOf, splitChunk } from "../language/split-words.js";
import type { LexiconWriter } from "../store/lexicon-writer.js";

/** The ids of terms. A joined identifier is stored as `~id`, because it adds nothing to the length of its field. */
export type TermIds = readonly number[];

/** Link targets, URLs and HTML tags, whose words say nothing about an operation. */
const MARKUP = /\]\([^()\s]{0,500}\)|https?:\/\/[^\s)"<]{0,500}|<\/?[a-z][^<>]{0,300}>|&\w{2,6};/g;

export const withoutMarkup = (text: string) => text.replace(MARKUP, " ");

/** Turns text into term ids. Specs repeat themselves, so each word and each short text is split only once. */
export class TermReader {
  readonly #lexicon: LexiconWriter;
  readonly #chunks = new Map<string, TermIds>();
  readonly #repeated = new Map<string, TermIds>();

  constructor(lexicon: LexiconWriter) {
    this.#lexicon = lexicon;
  }

  read(text: string): TermIds {
    const chunks = chunksOf(text);
    const ids: number[] = [];
    for (let at = 0; at < chunks.length; at++) {
      const chunk = chunks[at] as string;
      const known = this.#chunks.get(chunk) ?? this.#readChunk(chunk);
      for (let part = 0; part < known.length; part++) ids.push(known[part] as number);
    }
    return ids;
  }

  /** For an operationId, which is unique and so is worth neither remembering nor a term as a whole. */
  readParts(identifier: string): TermIds {
    return this.read(identifier.replace(/[_-]|([a-z\d])(?=[A-Z])/g, "$1 "));
  }

  /** For the names and descriptions of parameters and properties. Only the start of a description is read. */
  readRepeated(text: string): TermIds {
    let ids = this.#repeated.get(text);
    if (!ids) {
      ids = this.read(withoutMarkup(text.slice(0, 300)));
      this.#repeated.set(text, ids);
    }
    return ids;
  }

  #readChunk(chunk: string): TermIds {
    const { parts, joined } = splitChunk(chunk);
    const ids = parts.filter((part) => !STOP_WORDS.has(part)).map((part) => this.#lexicon.idOf(part));
    if (joined) ids.push(~this.#lexicon.idOf(joined));
    this.#chunks.set(chunk, ids);
    return ids;
  }
}
