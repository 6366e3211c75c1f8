import type { Api, Operation } from "@speclens/openapi-api-model";
import { endpointBlock, operationRow } from "../endpoint/operation.js";
import { successesOf } from "../endpoint/responses.js";
import { askedRows, resolveFields } from "../fields/asked-rows.js";
import { operationStops } from "../fields/operation-stops.js";
import type { Answer, Frame } from "../output/answer.js";
import type { Row } from "../schema/draft.js";
import { Sheet } from "../schema/sheet.js";
import { Unfolder } from "../schema/unfold.js";
import { unfoldAsked, unfoldEndpoint } from "./budgets.js";
import { type Draft, fitToCap, type ReadOptions } from "./fit.js";

/** Drafts one operation on a sheet that others may share. Its budget counts the definitions that it adds. */
export function draftOperation(operation: Operation, api: Api, sheet: Sheet, inlinesBody: boolean) {
  const known = sheet.definitionRows.length;
  sheet.expectReturned(
    successesOf(operation.responses).flatMap(({ contents }) => contents.flatMap(({ schema }) => schema ?? [])),
  );
  const row = operationRow(operation, { api, sheet, inlinesBody, isReversed: operation.isWebhook });
  return { row, unfolder: () => new Unfolder(sheet, () => [row, ...sheet.definitionRows.slice(known)]) };
}

function draftWhole(api: Api, operations: readonly Operation[], sheet: Sheet, room: number): Draft {
  const rows = operations.map((operation) => {
    const { row, unfolder } = draftOperation(operation, api, sheet, operations.length === 1);
    unfoldEndpoint(unfolder(), room / operations.length, sheet.detail === "full");
    return row;
  });
  return { sheet, rows };
}

/** One or more operations: each with all its top-level inputs and outputs, or else the `fields` asked for. */
export async function renderEndpoint(
  api: Api,
  operations: readonly Operation[],
  options: ReadOptions,
  frame: Frame,
): Promise<Answer> {
  const { fields = [], detail = "normal" } = options;
  const newSheet = () => new Sheet(detail, frame.keyPrefix);
  if (fields.length === 0) return fitToCap((room) => draftWhole(api, operations, newSheet(), room), options, frame);

  const roots = operations.map((operation) =>
    operationStops(operation, { api, inlinesBody: true, isReversed: operation.isWebhook }),
  );
  const { stops, notes } = resolveFields(fields, roots, api);
  const draft = (room: number): Draft => {
    const sheet = newSheet();
    const rows = operations.flatMap((operation, index): Row[] => {
      const after = askedRows(stops[index] ?? [], sheet);
      return stops[index]?.length ? [{ head: endpointBlock(operation, frame.keyPrefix), after }] : [];
    });
    unfoldAsked(new Unfolder(sheet, () => [...rows, ...sheet.definitionRows]), room, detail === "full", fields.length);
    return { sheet, rows, notes };
  };
  return fitToCap(draft, options, frame);
}
