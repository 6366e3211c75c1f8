import { lazy, type Schema } from "@speclens/openapi-api-model";
import { type Detail, fixed, type Place, type Row, type Slot, slotsOf } from "./draft.js";
import { descriptionOf, meaningRows } from "./meanings.js";
import { type ObjectOptions, objectRows, propertyRow, showsAt } from "./rows.js";
import { shapeOf } from "./shape.js";
import { hasReadOnly, reachFrom } from "./structure.js";

/** The lines that opening a slot would add. Nothing changes until `commit`. */
export interface Opening {
  readonly rows: readonly Row[];
  commit(): void;
}

interface Definition {
  readonly row: Row;
  /** Where the row stands: at the end, as the request body, or where the reader asked for it. */
  readonly position: "end" | "body" | "given";
  /** It was written for a request, and lacks the schema's readOnly properties. */
  readonly isPartial: boolean;
}

export interface OpenOptions extends ObjectOptions {
  readonly allBranches?: boolean;
}

const NOTHING: Opening = { rows: [], commit() {} };
const ownSlotOf = (row: Row, schema: Schema) =>
  slotsOf(row.shape).find((slot) => slot.name === undefined && slot.schema === schema);

/** What one answer has spelled out so far, so that each schema is printed once. */
export class Sheet {
  readonly detail: Detail;
  /** Put before each name that the answer defines, to say which API it belongs to. */
  readonly keyPrefix: string;
  readonly #definesNames: boolean;
  readonly #definitions = new Map<Schema, Definition>();
  readonly #returned: (() => Set<Schema>)[] = [];
  readonly #inPlace = new Map<Schema, Slot>();

  /** Without `definesNames`, a named schema stays folded wherever it is used. */
  constructor(detail: Detail, keyPrefix = "", definesNames = true) {
    this.#definesNames = definesNames;
    this.detail = detail;
    this.keyPrefix = keyPrefix;
  }

  /** The definitions that end the answer. */
  get definitionRows(): Row[] {
    return [...this.#definitions.values()].filter(({ position }) => position === "end").map(({ row }) => row);
  }

  /** A schema that one of these leads to is defined with its readOnly properties, even if a request uses it first. */
  expectReturned(schemas: readonly Schema[]): void {
    this.#returned.push(lazy(() => reachFrom(schemas)));
  }

  isOpen(slot: Slot): boolean {
    if (slot.name === undefined) return slot.rows !== undefined || slot.sameAs !== undefined;
    const known = this.#definitions.get(slot.schema);
    return known !== undefined && (slot.place.isSent || (!known.isPartial && known.position !== "body"));
  }

  canOpen(slot: Slot): boolean {
    return !this.isOpen(slot) && (slot.name === undefined || this.#definesNames);
  }

  /** Records that `row`, which stands elsewhere than at the end, spells out a named schema. */
  adopt(schema: Schema, row: Row, position: "body" | "given", place: Place): void {
    this.#definitions.set(schema.definition, { row, position, isPartial: place.isSent && hasReadOnly(schema) });
  }

  /** The row `Name = …`, with the schema's own object still folded. */
  definitionRow(schema: Schema, name: string, place: Place, options: OpenOptions = {}): Row {
    const shows = showsAt(place, this.detail);
    return {
      head: { kind: "schema", name },
      shape: shapeOf(schema, place, { ...options, isDefinition: true, isRoomy: this.detail === "full" }),
      written: descriptionOf(schema, name),
      shows,
      before: meaningRows(schema, shows, options.isWhole),
    };
  }

  plan(slot: Slot, options: OpenOptions = {}): Opening {
    if (!this.canOpen(slot)) return NOTHING;
    if (slot.name === undefined) return this.#planInPlace(slot, options);
    const known = this.#definitions.get(slot.schema);
    return known ? this.#planCompletion(slot, slot.name, known) : this.#planDefinition(slot, slot.name, options);
  }

  /** Opens every object that a value of the row can be, through arrays, maps, unions and names. */
  openTop(row: Row, options: OpenOptions & { readonly inPlaceOnly?: boolean } = {}): void {
    const slots = slotsOf(row.shape);
    const seen = new Set<Schema>();
    for (const slot of slots) {
      if (slot.name !== undefined && (options.inPlaceOnly || seen.has(slot.schema))) continue;
      this.plan(slot, { ...options, allBranches: true }).commit();
      if (slot.name === undefined) continue;
      seen.add(slot.schema);
      for (const inner of slotsOf(this.#definitions.get(slot.schema)?.row.shape)) slots.push(inner);
    }
  }

  #planInPlace(slot: Slot, options: OpenOptions): Opening {
    const earlier = this.#inPlace.get(slot.schema);
    const serves = earlier && (earlier.place.isSent === slot.place.isSent || !hasReadOnly(slot.schema));
    if (serves && earlier.place.path !== slot.place.path) {
      return { rows: [], commit: () => Object.assign(slot, { sameAs: earlier.place.path }) };
    }
    const rows = objectRows(slot.schema, slot.place, this.detail, options);
    return {
      rows,
      commit: () => {
        slot.rows = rows;
        if (slot.schema.name === undefined && slot.place.path !== "") this.#inPlace.set(slot.schema, slot);
      },
    };
  }

  #planDefinition({ schema, place: used, describedAs }: Slot, name: string, options: OpenOptions): Opening {
    const isReturned = used.isSent && hasReadOnly(schema) && this.#returned.some((reached) => reached().has(schema));
    const place = isReturned ? { ...used, isSent: false } : used;
    const drafted = this.definitionRow(schema, name, place, options);
    // The line that uses the schema already has its `| null`, and perhaps its description.
    const shape = drafted.shape?.kind === "nullable" ? drafted.shape.members[0] : drafted.shape;
    const row = { ...drafted, shape, written: describedAs === drafted.written ? undefined : drafted.written };
    const own = ownSlotOf(row, schema);
    if (own) own.rows = objectRows(schema, place, this.detail, options);
    const definition: Definition = { row, position: "end", isPartial: place.isSent && hasReadOnly(schema) };
    return { rows: [row], commit: () => this.#definitions.set(schema, definition) };
  }

  /** A response uses a schema that the request has shown: only the readOnly properties are new. */
  #planCompletion({ schema, place }: Slot, name: string, known: Definition): Opening {
    const added = schema.properties
      .filter(({ schema: own }) => own.readOnly || (known.position === "body" && !own.name && hasReadOnly(own)))
      .map((property) => propertyRow(property, place, this.detail));
    if (known.position === "body") {
      const row: Row = {
        head: { kind: "schema", name, type: "object" },
        after: [fixed({ kind: "text", text: "...the fields of body" }), ...added],
      };
      return { rows: [row], commit: () => this.#definitions.set(schema, { row, position: "end", isPartial: false }) };
    }
    return {
      rows: added,
      commit: () => {
        const own = ownSlotOf(known.row, schema);
        if (own) own.rows = [...added, ...(own.rows ?? [])];
        this.#definitions.set(schema, { ...known, isPartial: false });
      },
    };
  }
}
