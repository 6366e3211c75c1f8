import type { Api, Operation, Schema } from "@speclens/openapi-api-model";
import { type Block, entry, group, text } from "../blocks.js";
import type { Answer, Content, Frame } from "../output/answer.js";
import { answerIfFits, present } from "../output/present.js";
import type { Row } from "../schema/draft.js";
import { commonMaxLength, Finisher } from "../schema/finish.js";
import { Sheet } from "../schema/sheet.js";
import { Unfolder } from "../schema/unfold.js";
import { unfoldEndpoint, unfoldSchema } from "./budgets.js";
import { draftOperation } from "./endpoint.js";
import { commonLengthNote } from "./fit.js";
import { draftSchema } from "./schema.js";

interface Found {
  readonly api: Api;
  readonly keyPrefix: string;
}

/** One key of a batch, as the reader wrote it, and what it led to. */
export type BatchItem = { readonly key: string } & (
  | (Found & { readonly operations: readonly Operation[] })
  | (Found & { readonly schema: Schema })
  | { readonly error: string }
);

/** What a schema's nested parts may bring it to. A batch is for breadth. */
const SCHEMA_ROOM = 600;

function draftItems(items: readonly BatchItem[], includeRefs: boolean, opensNested: boolean) {
  const sheets = new Map<Api, Sheet>();
  const sheetOf = ({ api, keyPrefix }: Found) => {
    const sheet = sheets.get(api) ?? new Sheet("normal", keyPrefix, includeRefs);
    sheets.set(api, sheet);
    return sheet;
  };
  // Asked schemas take their places first, so that no endpoint defines them again at the end.
  const schemaRows = new Map<BatchItem, Row>();
  for (const item of items) {
    if ("schema" in item)
      schemaRows.set(item, draftSchema(item.schema, item.schema.name ?? item.key, sheetOf(item), true));
  }
  const drafts = items.map((item): { sheet?: Sheet; rows: Row[] } => {
    if ("error" in item) return { rows: [{ head: entry(`Not found ${item.key}`, item.error) }] };
    const sheet = sheetOf(item);
    if ("operations" in item) {
      const rows = item.operations.map((operation) => {
        const { row, unfolder } = draftOperation(operation, item.api, sheet, !includeRefs);
        if (opensNested) unfoldEndpoint(unfolder(), Number.POSITIVE_INFINITY, false);
        return row;
      });
      return { sheet, rows };
    }
    const rows = [schemaRows.get(item) as Row];
    const known = sheet.definitionRows.length;
    const visible = () => [...rows, ...sheet.definitionRows.slice(known)];
    if (opensNested) unfoldSchema(new Unfolder(sheet, visible), SCHEMA_ROOM, false);
    return { sheet, rows };
  });
  return [...drafts, ...[...sheets.values()].map((sheet) => ({ sheet, rows: sheet.definitionRows }))];
}

function batchContent(
  items: readonly BatchItem[],
  left: readonly BatchItem[],
  includeRefs: boolean,
  opensNested = false,
): Content {
  let isFolded = false;
  const drafts = draftItems(items, includeRefs, opensNested);
  const commonLength = commonMaxLength(drafts.flatMap(({ rows }) => rows));
  const blocks = drafts.flatMap(({ sheet, rows }): Block[] => {
    if (!sheet) return rows.map(({ head }) => head);
    const finisher = new Finisher(sheet, commonLength);
    const finished = finisher.blocks(rows);
    isFolded ||= finisher.folded.size > 0;
    return finished;
  });
  return {
    blocks: [
      ...blocks,
      ...group(
        items.length > 0 ? "Did not fit; ask for these again" : "Did not fit; read with get_endpoint or get_schema",
        left.map(({ key }) => text(key)),
      ),
    ],
    notes: [
      ...(commonLength === undefined ? [] : [commonLengthNote(commonLength)]),
      ...(isFolded ? ["Folded: the parts marked …N. Open with fields on get_endpoint or get_schema."] : []),
    ],
  };
}

/** Endpoints and schemas in the order given, and then each schema that they share, once. */
export async function renderBatch(
  items: readonly BatchItem[],
  { includeRefs = true }: { readonly includeRefs?: boolean | undefined },
  frame: Frame,
): Promise<Answer & { readonly omitted: readonly string[] }> {
  for (const opensNested of [true, false]) {
    const answer = await answerIfFits(batchContent(items, [], includeRefs, opensNested), frame);
    if (answer) return { ...answer, omitted: [] };
  }
  const contentFor = (kept: readonly BatchItem[]) =>
    batchContent(
      kept,
      items.filter((item) => !kept.includes(item)),
      includeRefs,
    );
  let kept: BatchItem[] = [];
  for (const item of items) {
    if (await answerIfFits(contentFor([...kept, item]), frame)) kept = [...kept, item];
  }
  const omitted = items.filter((item) => !kept.includes(item)).map(({ key }) => key);
  return { ...(await present(contentFor(kept), frame)), omitted };
}
