import { shorten } from "@speclens/openapi-api-model";
import type { Block, Typed } from "../blocks.js";
import { labelOf, lineOf } from "./lines.js";

/** A block without its children, and the line that it stands under. */
export interface Line {
  readonly block: Block;
  readonly parent: Line | undefined;
  readonly length: number;
  /** A piece of a line that was too long for a page. */
  readonly isWrapped?: boolean;
}

const MAX_WRAPPED_LENGTH = 1000;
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

/** The blocks line by line. A line that could fill much of a page is wrapped. */
export function* linesOf(blocks: Iterable<Block>, cap: number, parent?: Line): Generator<Line> {
  for (const { children, ...own } of blocks) {
    const text = lineOf(own);
    let line: Line = { block: own, parent, length: text.length + 4 };
    if (Buffer.byteLength(text) <= cap / 4) yield line;
    else {
      for (const piece of wrap(text, Math.min(MAX_WRAPPED_LENGTH, Math.floor(cap / 12)))) {
        line = {
          block: { kind: own.kind === "code" ? "code" : "text", text: piece },
          parent,
          length: piece.length,
          isWrapped: true,
        };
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

/** Some of the lines as blocks again. */
export function treeOf(lines: readonly Line[], withContext: boolean): Block[] {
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
