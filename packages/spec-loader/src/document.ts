import { isObject, type Pointer, parseJson, stringifyJson, valueAt } from "@speclens/openapi-api-model";

/** Where a value lies in a JSON text, and for a large object, where its members do. */
export type Span = readonly [start: number, end: number, table?: Table];
export type Table = { readonly [key: string]: Span };

export type ReadBytes = (start: number, end: number) => Buffer;

export interface JsonText {
  readonly bytes: Buffer;
  readonly table: Table | undefined;
}

/** One file or download of a spec. */
export interface Document {
  get(pointer: Pointer): unknown;
  keys(pointer: Pointer): readonly string[];
  /** The form that the cache keeps. `table` is absent for a document that was not read as JSON. */
  toText(): JsonText;
}

const keysOf = (value: unknown) => (isObject(value) ? Object.keys(value) : []);

export function parsedDocument(value: unknown): Document {
  return {
    get: (pointer) => valueAt(value, pointer),
    keys: (pointer) => keysOf(valueAt(value, pointer)),
    toText: () => ({ bytes: Buffer.from(stringifyJson(value)), table: undefined }),
  };
}

/** Valid JSON text, in memory or on disk, of which each part is parsed when it is first asked for. */
export class SlicedDocument implements Document {
  readonly #read: ReadBytes;
  readonly #root: Span;
  readonly #values = new Map<Span, unknown>();

  static of({ bytes, table }: JsonText): SlicedDocument {
    return new SlicedDocument((start, end) => bytes.subarray(start, end), [0, bytes.length, table]);
  }

  constructor(read: ReadBytes, root: Span) {
    this.#read = read;
    this.#root = root;
  }

  get(pointer: Pointer): unknown {
    const [span, rest] = this.#descend(pointer);
    return span && valueAt(this.#valueOf(span), rest);
  }

  keys(pointer: Pointer): readonly string[] {
    return keysOf(this.#descend(pointer)[0]?.[2] ?? this.get(pointer));
  }

  toText(): JsonText {
    const [start, end, table] = this.#root;
    return { bytes: this.#read(start, end), table };
  }

  /** The innermost span on the way to `pointer`, and the steps that remain inside it. */
  #descend(pointer: Pointer): [Span | undefined, Pointer] {
    let span = this.#root;
    let depth = 0;
    for (let table = span[2]; table && depth < pointer.length; table = span[2]) {
      const key = pointer[depth++] as string;
      if (!Object.hasOwn(table, key)) return [undefined, []];
      span = table[key] as Span;
    }
    return [span, pointer.slice(depth)];
  }

  #valueOf(span: Span): unknown {
    let value = this.#values.get(span);
    if (value === undefined) {
      const [start, end, table] = span;
      value = table ? this.#lazyObject(table) : parseJson(this.#read(start, end).toString());
      this.#values.set(span, value);
    }
    return value;
  }

  #lazyObject(table: Table): object {
    const object = {};
    for (const [key, span] of Object.entries(table)) {
      Object.defineProperty(object, key, { enumerable: true, get: () => this.#valueOf(span) });
    }
    return object;
  }
}
