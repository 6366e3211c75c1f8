import { printCompact } from "../output/compact.js";
import { estimateTokens } from "../output/tokens.js";
import { type Row, type Slot, slotsOf, type Tier, walkRows } from "./draft.js";
import { commonMaxLength, Finisher } from "./finish.js";
import type { Sheet } from "./sheet.js";

/** About what the lines that end every answer cost. */
const FOOTER_TOKENS = 40;

const foldedIn = (rows: readonly Row[], sheet: Sheet): Slot[] =>
  [...walkRows(rows)].flatMap((row) => slotsOf(row.shape)).filter((slot) => sheet.canOpen(slot));

/** Opens the slots of a draft for as long as the answer stays within a number of tokens. */
export class Unfolder {
  readonly #sheet: Sheet;
  readonly #rows: () => readonly Row[];
  readonly #commonLength: unknown;
  #spent: number;

  /** `rows` gives the part of the answer that the budgets are for, definitions included. */
  constructor(sheet: Sheet, rows: () => readonly Row[]) {
    this.#sheet = sheet;
    this.#rows = rows;
    this.#commonLength = sheet.detail === "full" ? undefined : commonMaxLength(rows());
    this.#spent = FOOTER_TOKENS + this.#cost(rows());
  }

  get spent(): number {
    return this.#spent;
  }

  /** One slot at a time, nearest and then required first. One that does not fit is passed over. */
  openEach(budget: number, isWanted: (slot: Slot) => boolean): void {
    let waiting = this.#folded(isWanted);
    while (waiting.length > 0 && this.#spent < budget) {
      const level = nearest(waiting).sort((a, b) => Number(b.place.isRequired) - Number(a.place.isRequired));
      const tried = new Set(level);
      waiting = waiting.filter((slot) => !tried.has(slot));
      const tooBig = new Set<Slot["schema"]>();
      for (const slot of level) {
        if (tooBig.has(slot.schema) || this.#spent >= budget) continue;
        const opening = this.#sheet.plan(slot);
        const cost = this.#cost(opening.rows);
        if (this.#spent + cost > budget) {
          tooBig.add(slot.schema);
          continue;
        }
        opening.commit();
        this.#spent += cost;
        for (const inner of foldedIn(opening.rows, this.#sheet)) if (isWanted(inner)) waiting.push(inner);
      }
    }
  }

  /**
   * A whole level at a time. A response model that is half open is no more use than a folded one,
   * so this does not fill the budget with whichever parts happen to be small. True when all are open.
   */
  openLevels(budget: number, tier: Tier): boolean {
    while (this.#spent < budget) {
      const level = nearest(this.#folded((slot) => slot.place.tier === tier));
      const counted = new Set<Slot["schema"]>();
      let spent = this.#spent;
      for (const slot of level) {
        if (!counted.has(slot.schema)) spent += this.#cost(this.#sheet.plan(slot).rows);
        if (spent > budget) return false;
        counted.add(slot.schema);
      }
      if (level.length === 0) return true;
      for (const slot of level) this.#sheet.plan(slot).commit();
      this.#spent = spent;
    }
    return false;
  }

  /** Adds the descriptions that were held back, if all of them fit. */
  describeRest(budget: number): void {
    if (this.#sheet.detail !== "normal" || this.#spent >= budget) return;
    const silent = [...walkRows(this.#rows())].filter((row) => row.shows === "none" && row.written !== undefined);
    for (const row of silent) row.shows = "short";
    const spent = FOOTER_TOKENS + this.#cost(this.#rows());
    if (spent <= budget) this.#spent = spent;
    else for (const row of silent) row.shows = "none";
  }

  #folded(isWanted: (slot: Slot) => boolean): Slot[] {
    return foldedIn(this.#rows(), this.#sheet).filter(isWanted);
  }

  #cost(rows: readonly Row[]): number {
    return estimateTokens(printCompact(new Finisher(this.#sheet, this.#commonLength).blocks(rows)));
  }
}

function nearest(slots: readonly Slot[]): Slot[] {
  const depth = slots.reduce((least, slot) => Math.min(least, slot.place.depth), Number.POSITIVE_INFINITY);
  return slots.filter((slot) => slot.place.depth === depth);
}
