import { LookupError, lazy, quote } from "@speclens/openapi-api-model";
import { labelsOf, sureness } from "../query/api-names.js";
import { parseQuery } from "../query/parse-query.js";
import { tokensOf } from "../query/tokens.js";
import { Vocabulary } from "../query/vocabulary.js";
import { readWords, type Word } from "../query/words.js";
import { best } from "../rank/corpus.js";
import { LEXICON_LAYOUT, Lexicon, OWNER_SHIFT } from "../store/lexicon.js";
import { LexiconWriter } from "../store/lexicon-writer.js";
import { type Columns, pack, unpack } from "../store/pack.js";
import { encodeTexts, Texts } from "../store/texts.js";
import { W } from "../weights.js";
import { type ApiProfile, IN_NAMES, MAX_LEVEL, PROFILE_LAYOUT } from "./profile.js";

const LAYOUT = { ...LEXICON_LAYOUT, nameBytes: Uint8Array, nameEnds: Uint32Array, sizes: Uint32Array };

/** Marks a posting whose term is a word of the API's name or title. */
const IS_LABEL = 256;
const MAX_ROUTED = 24;

/** Picks the APIs of a large catalogue that are worth opening for a query. */
export class Router {
  readonly columns: Columns<typeof LAYOUT>;
  readonly apis: readonly string[];
  readonly #lexicon: Lexicon;

  constructor(columns: Columns<typeof LAYOUT>) {
    this.columns = columns;
    const names = new Texts(columns.nameBytes, columns.nameEnds);
    this.apis = Array.from({ length: names.length }, (_, api) => names.at(api));
    this.#lexicon = new Lexicon(columns);
  }

  /** The APIs most likely to answer a query, best first. */
  route(query: string): string[] {
    const vocabulary = this.vocabulary();
    const words = readWords(tokensOf(parseQuery(query).pieces), vocabulary);
    const scores = new Float32Array(this.apis.length).fill(1e-6);
    const favours = new Float32Array(this.apis.length).fill(1);
    for (const word of words) {
      const strengths = this.#strengthsOf(word, vocabulary);
      const sure = this.sureness(word.written);
      for (const posting of this.#postingsOf(word.written)) {
        if (!(posting & IS_LABEL)) continue;
        (favours[posting >>> OWNER_SHIFT] as number) += W.api * sure;
        strengths[posting >>> OWNER_SHIFT] = vocabulary.rarity(word.written);
      }
      strengths.forEach((strength, api) => {
        (scores[api] as number) += strength * word.weight;
      });
    }
    return best(
      scores.map((score, api) => score * (favours[api] as number)),
      MAX_ROUTED,
    ).map((api) => this.apis[api] as string);
  }

  vocabulary(): Vocabulary {
    return new Vocabulary(
      [this.#lexicon],
      this.columns.sizes.reduce((sum, size) => sum + size, 0),
    );
  }

  sureness(word: string): number {
    const postings = this.#postingsOf(word);
    const named = postings.filter((posting) => posting & IS_LABEL).length;
    return named && sureness(named, postings.filter((posting) => posting & IN_NAMES && !(posting & IS_LABEL)).length);
  }

  #postingsOf(word: string): Uint32Array {
    const term = this.#lexicon.formsOf(word).find(({ text }) => text === word);
    return term ? this.#lexicon.postings(term.id) : new Uint32Array();
  }

  #strengthsOf(word: Word, vocabulary: Vocabulary): Float32Array {
    const strengths = new Float32Array(this.apis.length);
    for (const { text, likeness } of word.senses) {
      const worth = likeness * Math.min(vocabulary.rarity(text), vocabulary.rarity(word.text));
      for (const { id } of vocabulary.formsIn(this.#lexicon, text)) {
        for (const posting of this.#lexicon.postings(id)) {
          const api = posting >>> OWNER_SHIFT;
          strengths[api] = Math.max(strengths[api] as number, (worth * (posting & MAX_LEVEL)) / MAX_LEVEL);
        }
      }
    }
    return strengths;
  }
}

export function buildRouter(entries: readonly { api: string; profile: ApiProfile }[]): Router {
  const writer = new LexiconWriter();
  const sizes = new Uint32Array(entries.length);
  entries.forEach(({ api, profile }, owner) => {
    const columns = unpack(PROFILE_LAYOUT, profile);
    if (!columns) throw new LookupError("invalid_argument", `The profile of ${quote(api)} is not one of this version.`);
    const labels = labelsOf(api, new TextDecoder().decode(columns.title));
    const terms = new Texts(columns.termBytes, columns.termEnds);
    columns.levels.forEach((level, id) => {
      const term = terms.at(id);
      writer.add(writer.idOf(term), owner, level | (labels.delete(term) ? IS_LABEL : 0), columns.frequencies[id] ?? 0);
    });
    for (const label of labels) writer.add(writer.idOf(label), owner, IS_LABEL, 1);
    sizes[owner] = columns.size[0] ?? 0;
  });
  const { bytes, ends } = encodeTexts(entries.map(({ api }) => api));
  return new Router({ ...writer.finish(), nameBytes: bytes, nameEnds: ends, sizes });
}

export const serializeRouter = (router: Router): Uint8Array => pack(LAYOUT, router.columns);

/** Undefined when the bytes are not a router of this version. */
export function loadRouter(bytes: Uint8Array): Router | undefined {
  const columns = unpack(LAYOUT, bytes);
  return columns && new Router(columns);
}
