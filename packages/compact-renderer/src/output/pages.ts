import { setImmediate } from "node:timers/promises";
import { LookupError, shorten } from "@speclens/openapi-api-model";
import type { Block, Typed } from "../blocks.js";
import { plural } from "../literals.js";
import { type Answer, type Content, composeAnswer, type Frame } from "./answer.js";
import { labelOf, lineOf } from "./lines.js";
import { costAgainst } from "./tokens.js";

/** A block without its children, and the line that it stands under. */
interface Line {
  readonly block: Block;
  readonly parent: Line | undefined;
  readonly length: number;
}

const MAX_WRAPPED_LENGTH = 1000;
/** The first guess at how much fills a page. Denser text is measured and cut back. */
const CHARACTERS_PER_TOKEN = 4;
const MAX_CONTEXT_LENGTH = 80;

/** Pieces that give `text` again when they are joined, cut after a space where there is one. */
function* wrap(text: string, width: number): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const piece = text.slice(start, start + width).replace(/[\ud800-\udbff]$/, "");
    const bar = piece.lastIndexOf(" | ") + 3;
    const cut = bar > width / 2 ? bar : piece.lastIndexOf(" ") + 1;
    const length = start + width < text.length && cut > width / 2 ? cut : piece.length || 1;
    yield text.slice(start, start + length);
    start += length;
  }
}

function* linesOf(blocks: Iterable<Block>, cap: number, parent?: Line): Generator<Line> {
  for (const { children, ...own } of blocks) {
    const text = lineOf(own);
    let line: Line = { block: own, parent, length: text.length + 4 };
    if (Buffer.byteLength(text) <= cap / 3) yield line;
    else {
      for (const piece of wrap(text, Math.min(MAX_WRAPPED_LENGTH, Math.floor(cap / 10)))) {
        line = { block: { kind: own.kind === "code" ? "code" : "text", text: piece }, parent, length: piece.length };
        yield line;
      }
    }
    if (children) yield* linesOf(children, cap, line);
  }
}

/** A line of an earlier page, repeated in short so that the lines under it can be placed. */
function asContext(block: Block): Block {
  const { facts: _facts, description: _description, ...rest }: Block & Typed = block;
  const isShort = lineOf(rest).length <= MAX_CONTEXT_LENGTH * 2;
  return isShort ? rest : { kind: "entry", label: shorten(labelOf(block), MAX_CONTEXT_LENGTH) };
}

function treeOf(lines: readonly Line[], withContext: boolean): Block[] {
  const top: Block[] = [];
  const placed = new Map<Line, { children?: Block[] }>();
  const place = (line: Line, block: Block) => {
    const { parent } = line;
    if (parent && withContext && !placed.has(parent)) place(parent, asContext(parent.block));
    const owner = parent && placed.get(parent);
    const copy = { ...block } as Block & { children?: Block[] };
    if (owner) owner.children ??= [];
    (owner?.children ?? top).push(copy);
    placed.set(line, copy);
  };
  for (const line of lines) place(line, line.block);
  return top;
}

type PagedContent = Omit<Content, "blocks"> & { readonly blocks: Iterable<Block> };

/** The page that begins with `waiting`, and how many of those lines it holds. */
async function fillPage(waiting: readonly Line[], content: PagedContent, frame: Frame, page: number, isEnd: boolean) {
  const cap = frame.maxTokens;
  // Every page can name the folded paths, but only a short list leaves room for content.
  const folded = content.folded?.slice(0, cap / 100) ?? [];
  const compose = (count: number, withContext: boolean) => {
    const blocks = treeOf(waiting.slice(0, count), withContext);
    return composeAnswer({ ...content, folded, blocks }, frame, page, !isEnd || count < waiting.length);
  };
  for (let count = waiting.length; ; ) {
    const answer = compose(count, true);
    const cost = await costAgainst(cap, answer.text);
    if (cost <= cap) return { answer, count };
    if (count <= 1) return { answer: compose(count, false), count };
    count = Math.max(1, Math.min(count - 1, Math.floor((count * cap * 0.98) / cost)));
  }
}

export function checkPage(page: number, pages = Number.POSITIVE_INFINITY): void {
  if (!Number.isInteger(page) || page < 1) {
    throw new LookupError("invalid_argument", `page must be a whole number from 1, not ${page}.`);
  }
  if (page > pages) {
    throw new LookupError("invalid_argument", `There is no page ${page}: this answer has ${plural(pages, "page")}.`);
  }
}

/** One page of the content, cut at a line. Blocks past that page are never asked for. */
export async function paginate(content: PagedContent, frame: Frame, wanted = 1): Promise<Answer> {
  checkPage(wanted);
  const lines = linesOf(content.blocks, frame.maxTokens);
  let waiting: Line[] = [];
  let next = lines.next();
  for (let page = 1; ; page++) {
    let length = waiting.reduce((sum, line) => sum + line.length, 0);
    for (; !next.done && length < frame.maxTokens * CHARACTERS_PER_TOKEN; next = lines.next()) {
      waiting.push(next.value);
      length += next.value.length;
    }
    const { answer, count } = await fillPage(waiting, content, frame, page, next.done === true);
    if (page === wanted) return answer;
    if (answer.nextPage === undefined) checkPage(wanted, page);
    waiting = waiting.slice(count);
    await setImmediate();
  }
}
