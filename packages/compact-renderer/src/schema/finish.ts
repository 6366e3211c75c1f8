import { oneLine } from "@speclens/openapi-api-model";
import type { Block, Typed } from "../blocks.js";
import { type Description, shortDescription, wholeDescription } from "../descriptions.js";
import { literal } from "../literals.js";
import { type Row, type Shape, type Slot, slotsOf, walkRows } from "./draft.js";
import { printShape, type ShapeContext } from "./print-shape.js";
import type { Sheet } from "./sheet.js";

/** With fewer strings than this, the legend costs more than it saves. */
const MIN_COMMON = 5;
const MIN_SHARING_BRANCHES = 3;

function* stringLengths(shape: Shape | undefined): Generator<unknown> {
  if (shape === undefined || shape.kind === "slot") return;
  if (shape.kind !== "word") for (const member of shape.members) yield* stringLengths(member);
  else if (shape.text === "string" && shape.facts.maxLength !== undefined) yield shape.facts.maxLength;
}

/** The `maxLength` that so many strings share that it is stated once. */
export function commonMaxLength(rows: readonly Row[]): unknown {
  const counts = new Map<unknown, number>();
  for (const { shape } of walkRows(rows)) {
    for (const length of stringLengths(shape)) counts.set(length, (counts.get(length) ?? 0) + 1);
  }
  const [length, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  return count >= MIN_COMMON ? length : undefined;
}

/** Turns drafted rows into blocks, and keeps account of what they leave out. */
export class Finisher {
  readonly folded = new Set<string>();
  /** A description is shortened or missing. */
  hasMoreText = false;
  readonly #sheet: Sheet;
  readonly #commonLength: unknown;

  constructor(sheet: Sheet, commonLength?: unknown) {
    this.#sheet = sheet;
    this.#commonLength = commonLength;
  }

  blocks(rows: readonly Row[] = []): Block[] {
    return rows.map((row) => this.#block(row));
  }

  #describe({ written, shows = "none" }: Pick<Row, "written" | "shows">): string | undefined {
    if (written === undefined) return undefined;
    const { text, isCut }: Description =
      shows === "none"
        ? { text: "", isCut: true }
        : shows === "short"
          ? shortDescription(written)
          : { text: wholeDescription(written).join(" "), isCut: false };
    this.hasMoreText ||= isCut;
    return text === "" ? undefined : isCut && !text.endsWith("…") ? `${text} …` : text;
  }

  /** One of several objects on a line, under its number. */
  #branch(slot: Slot, number: number, row: Row): Block {
    const { title, description } = slot.schema;
    const written = description === row.written ? undefined : description;
    const text = this.#describe({ written, shows: row.shows ?? "none" }) ?? (title && oneLine(title));
    return { kind: "part", label: `#${number}`, ...(text && { description: text }), children: this.blocks(slot.rows) };
  }

  #block(row: Row): Block {
    for (const path of row.folded ?? []) this.folded.add(path);
    this.hasMoreText ||= row.isCut === true;
    const unnamed = slotsOf(row.shape).filter((slot) => slot.name === undefined);
    const numbers = numbersOf(unnamed);
    const context: ShapeContext = {
      isOpen: (slot) => this.#sheet.isOpen(slot),
      numberOf: (slot) => numbers.get(slot),
      isCommonLength: (length) => length !== undefined && length === this.#commonLength,
      noteFold: (path) => this.folded.add(path),
    };
    const printed = row.shape && printShape(row.shape, context);
    const { facts: ownFacts, ...head }: Block & Typed = row.head;
    const facts = { ...printed?.facts, ...ownFacts };
    const description = this.#describe(row);
    const children = [
      ...(head.children ?? []),
      ...this.blocks(row.before),
      ...unnamed.flatMap((slot) => (numbers.has(slot) ? [] : this.blocks(slot.rows))),
      ...withSharedFieldsOnce([...numbers].map(([slot, number]) => this.#branch(slot, number, row))),
      ...this.blocks(row.after),
    ];
    return {
      ...head,
      ...(head.kind === "schema" && { name: `${this.#sheet.keyPrefix}${head.name}` }),
      ...(printed && { type: withName(head.type, printed.type) }),
      ...(Object.keys(facts).length > 0 && { facts }),
      ...(description && { description }),
      ...(children.length > 0 && { children }),
    };
  }
}

/** Branches that extend one parent each repeat its fields. */
function withSharedFieldsOnce(branches: readonly Block[]): readonly Block[] {
  if (branches.length < MIN_SHARING_BRANCHES) return branches;
  const [first = [], ...others] = branches.map(({ children = [] }) => new Set(children.map(literal)));
  const shared = new Set([...first].filter((field) => others.every((fields) => fields.has(field))));
  if (shared.size === 0) return branches;
  const keep = ({ children = [] }: Block, isShared: boolean) =>
    children.filter((child) => shared.has(literal(child)) === isShared);
  return [
    { kind: "part", label: "in every #", children: keep(branches[0] as Block, true) },
    ...branches.map((branch) => ({ ...branch, children: keep(branch, false) })),
  ];
}

/** Several open objects on one line are told apart by number. The fields beside a union need none. */
function numbersOf(unnamed: readonly Slot[]): Map<Slot, number> {
  const base = unnamed.find(({ isBase }) => isBase);
  const numbered = unnamed.length > 1 ? unnamed.filter((slot) => slot.rows && slot !== base) : [];
  return new Map(numbered.map((slot, index) => [slot, index + 1]));
}

/** The type of a body that is spelled out in place although its schema has a name. */
function withName(name: string | undefined, type: string): string {
  if (name === undefined) return type;
  return type === "object" ? name : `${name} = ${type}`;
}
