import type { Api, Schema } from "@speclens/openapi-api-model";
import { entry, text } from "../blocks.js";
import { askedRows, resolveFields } from "../fields/asked-rows.js";
import { type Stop, stopsInside } from "../fields/stops.js";
import { exampleText } from "../literals.js";
import type { Answer, Frame } from "../output/answer.js";
import { fixed, type Place, type Row } from "../schema/draft.js";
import { Sheet } from "../schema/sheet.js";
import { Unfolder } from "../schema/unfold.js";
import { unfoldAsked, unfoldSchema } from "./budgets.js";
import { type Draft, fitToCap, type ReadOptions } from "./fit.js";

const TOP: Place = { path: "", tier: "request", depth: 0, isSent: false, isRequired: true };
const USED_BY = "used_by";
const MAX_USERS = 10;
const MAX_EXAMPLE = 2000;

/** A schema that was asked for by name, with its own fields. */
export function draftSchema(schema: Schema, name: string, sheet: Sheet, inPlaceOnly = false): Row {
  const row = sheet.definitionRow(schema, name, { ...TOP, isXml: sheet.detail === "full" }, { isWhole: true });
  sheet.adopt(schema, row, "given", TOP);
  sheet.openTop(row, { isWhole: true, inPlaceOnly });
  return row;
}

function usageRows(api: Api, name: string, keyPrefix: string, isWhole: boolean): Row[] {
  const { direct, indirect } = api.usageOf(name);
  const list = (label: string, keys: readonly string[]): Row[] => {
    const shown = isWhole || keys.length <= MAX_USERS ? keys : keys.slice(0, MAX_USERS / 2);
    const lines = shown.map((key) => `${keyPrefix}${key}`);
    if (shown.length < keys.length) lines.push(`… (${keys.length} endpoints)`);
    const after = lines.map((line) => fixed(text(line)));
    const folded = shown.length < keys.length ? [USED_BY] : [];
    return keys.length > 0 ? [{ head: { kind: "entry", label }, after, folded }] : [];
  };
  const through = indirect.map(({ key, via }) => `${key} (via ${via})`);
  const rows = [...list("used by", direct), ...list("used through other schemas by", through)];
  return rows.length > 0 ? rows : [fixed(entry("used by", "no endpoint"))];
}

/** A schema with those nested in it and the endpoints that use it, or else the `fields` asked for. */
export async function renderSchema(api: Api, schema: Schema, options: ReadOptions, frame: Frame): Promise<Answer> {
  const { fields = [], detail = "normal" } = options;
  const { keyPrefix = "" } = frame;
  const name = schema.name ?? "schema";
  const isFull = detail === "full";

  if (fields.length > 0) {
    const usedBy: Stop = {
      names: [USED_BY],
      path: USED_BY,
      next: () => [],
      rows: () => usageRows(api, name, keyPrefix, true),
    };
    const { stops, notes } = resolveFields(fields, [[...stopsInside([schema], TOP), usedBy]], api);
    const draftAsked = (room: number): Draft => {
      const sheet = new Sheet(detail, keyPrefix);
      const rows = [
        { head: { kind: "entry", label: `${keyPrefix}${name}` } as const, after: askedRows(stops.flat(), sheet) },
      ];
      unfoldAsked(new Unfolder(sheet, () => [...rows, ...sheet.definitionRows]), room, isFull, fields.length);
      return { sheet, rows, notes };
    };
    return fitToCap(draftAsked, options, frame);
  }

  const draft = (room: number): Draft => {
    const sheet = new Sheet(detail, keyPrefix);
    const example = isFull && schema.example !== undefined ? exampleText(schema.example, MAX_EXAMPLE) : undefined;
    const rows = [draftSchema(schema, name, sheet), ...(example ? [fixed(entry("(example)", example))] : [])];
    const closing = usageRows(api, name, keyPrefix, false);
    unfoldSchema(new Unfolder(sheet, () => [...rows, ...sheet.definitionRows, ...closing]), room, isFull);
    return { sheet, rows, closing };
  };
  return fitToCap(draft, options, frame);
}
