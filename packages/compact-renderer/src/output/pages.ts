import { setImmediate } from "node:timers/promises";
import { LookupError } from "@speclens/openapi-api-model";
import type { Block } from "../blocks.js";
import { plural } from "../literals.js";
import { type Answer, type Content, composeAnswer, type Frame } from "./answer.js";
import { type Line, linesOf, treeOf } from "./page-lines.js";
import { costAgainst, fitsCap } from "./tokens.js";

/** The first guess at how much fills a page. Denser text is measured and cut back. */
const CHARACTERS_PER_TOKEN = 4;
/** Kept free for the source and warnings. Those change between calls, and must not move the end of a page. */
const FOOTER_TOKENS = 400;

type PagedContent = Omit<Content, "blocks"> & { readonly blocks: Iterable<Block> };

export function checkPage(page: number, pages = Number.POSITIVE_INFINITY): void {
  if (!Number.isInteger(page) || page < 1) {
    throw new LookupError("invalid_argument", `page must be a whole number from 1, not ${page}.`);
  }
  if (page > pages) {
    throw new LookupError("invalid_argument", `There is no page ${page}: this answer has ${plural(pages, "page")}.`);
  }
}

/** Cuts content into pages at line ends, going forward only. Blocks past the current page are never asked for. */
export class Pager {
  /** The last page that was cut. */
  page = 0;
  readonly #content: Omit<Content, "blocks">;
  readonly #bare: Frame;
  readonly #room: number;
  readonly #lines: Iterator<Line, void>;
  #next: IteratorResult<Line, void>;
  #waiting: Line[] = [];

  constructor({ blocks, folded = [], ...content }: PagedContent, { format, maxTokens }: Frame) {
    // JSON repeats the folded paths on every page, so only a short list leaves room for content.
    const fitting = folded.slice(0, maxTokens / 1000).filter((path) => Buffer.byteLength(path) <= 100);
    this.#content = { ...content, folded: format === "json" ? fitting : folded };
    this.#bare = { format, maxTokens, warnings: [], notes: [], source: "" };
    this.#room = maxTokens - Math.min(FOOTER_TOKENS, maxTokens / 5);
    this.#lines = linesOf(blocks, maxTokens);
    this.#next = this.#lines.next();
  }

  /** A page after the last one that was read. */
  async read(page: number, frame: Frame): Promise<Answer> {
    checkPage(page);
    let content = await this.#cut();
    while (this.page < page) {
      if (!this.hasMore) checkPage(page, this.page);
      await setImmediate();
      content = await this.#cut();
    }
    for (let room = frame.maxTokens; ; room = Math.floor(room / 2)) {
      const answer = composeAnswer(content, frame, { page, hasMore: this.hasMore, room });
      if (room === 0 || (await fitsCap(frame.maxTokens, answer.text))) return answer;
    }
  }

  get hasMore(): boolean {
    return this.#waiting.length > 0 || !this.#next.done;
  }

  #contentOf(lines: readonly Line[], withContext: boolean): Content {
    const { notes = [] } = this.#content;
    const wrapped = lines.some(({ isWrapped }) => isWrapped) ? ["Long lines are wrapped."] : [];
    return { ...this.#content, blocks: treeOf(lines, withContext), notes: [...wrapped, ...notes] };
  }

  async #cut(): Promise<Content> {
    const waiting = this.#waiting;
    let length = waiting.reduce((sum, line) => sum + line.length, 0);
    for (; !this.#next.done && length < this.#room * CHARACTERS_PER_TOKEN; this.#next = this.#lines.next()) {
      waiting.push(this.#next.value);
      length += this.#next.value.length;
    }
    const page = ++this.page;
    for (let count = waiting.length; ; ) {
      const content = this.#contentOf(waiting.slice(0, count), true);
      const { text } = composeAnswer(content, this.#bare, { page, hasMore: true });
      const cost = await costAgainst(this.#room, text);
      this.#waiting = waiting.slice(count);
      if (cost <= this.#room) return content;
      if (count <= 1) return this.#contentOf(waiting.slice(0, 1), false);
      count = Math.max(1, Math.min(count - 1, Math.floor((count * this.#room * 0.98) / cost)));
    }
  }
}
