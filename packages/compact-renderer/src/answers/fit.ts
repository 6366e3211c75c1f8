import { literal, plural } from "../literals.js";
import type { Answer, Content, Frame } from "../output/answer.js";
import { answerIfFits, present } from "../output/present.js";
import { type Detail, type Row, walkRows } from "../schema/draft.js";
import { commonMaxLength, Finisher } from "../schema/finish.js";
import type { Sheet } from "../schema/sheet.js";

export interface ReadOptions {
  /** Paths to open. The answer then holds only those. */
  readonly fields?: readonly string[] | undefined;
  readonly detail?: Detail | undefined;
  readonly page?: number | undefined;
}

export interface Draft {
  readonly sheet: Sheet;
  /** Without the sheet's definitions. */
  readonly rows: readonly Row[];
  /** What follows the definitions. */
  readonly closing?: readonly Row[];
  readonly notes?: readonly string[];
}

const SAMPLE_PATHS = 2;

export const commonLengthNote = (length: unknown): string => `string* = string (maxLength: ${length})`;

/** An input first, since that is what a correct call needs, and then a part of the success response. */
function samplePaths(folded: readonly string[]): string[] {
  const firsts = [
    folded.find((path) => !/^(\d|default|server$)/.test(path)),
    folded.find((path) => path.startsWith("2")),
  ];
  return [...new Set([...firsts, ...folded])].filter((path) => path !== undefined).slice(0, SAMPLE_PATHS);
}

function contentOf({ sheet, rows, closing = [], notes = [] }: Draft): Content {
  const all = [...rows, ...sheet.definitionRows, ...closing];
  const commonLength = sheet.detail === "full" ? undefined : commonMaxLength(all);
  const finisher = new Finisher(sheet, commonLength);
  const blocks = finisher.blocks(all);
  const folded = [...finisher.folded].filter(Boolean);
  const advice = [
    folded.length > 0 &&
      `Folded: ${plural(folded.length, "part")}. Open with fields: [${samplePaths(folded).map(literal).join(", ")}].`,
    finisher.hasMoreText && sheet.detail === "normal" && 'More text: detail: "full".',
  ].filter(Boolean);
  return {
    blocks,
    folded,
    notes: [
      ...(commonLength === undefined ? [] : [commonLengthNote(commonLength)]),
      ...notes,
      ...(advice.length > 0 ? [advice.join(" ")] : []),
    ],
  };
}

/** Shares of the cap to try as the room for nested parts. The first is short of 1, as budgets are estimates. */
const FIRST_SHARE = 0.9;
const SMALLER_SHARES = [0.6, 0.3];

/**
 * The answer within the cap. Nested parts go first, then (unless they were asked for) the descriptions of fields,
 * and what is still too long is paged.
 * `draft` is given the most that opening nested parts may bring the answer to.
 */
export async function fitToCap(draft: (room: number) => Draft, options: ReadOptions, frame: Frame): Promise<Answer> {
  const attempt = (share: number) => answerIfFits(contentOf(draft(share * frame.maxTokens)), frame, options.page);
  const roomy = await attempt(FIRST_SHARE);
  if (roomy) return roomy;
  const bare = draft(0);
  const least = await answerIfFits(contentOf(bare), frame, options.page);
  for (const share of least ? SMALLER_SHARES : []) {
    const answer = await attempt(share);
    if (answer) return answer;
  }
  if (least) return least;
  if (bare.sheet.detail === "normal" && !options.fields?.length) {
    for (const row of walkRows([...bare.rows, ...bare.sheet.definitionRows])) row.shows = "none";
  }
  return present(contentOf(bare), frame, options.page);
}
