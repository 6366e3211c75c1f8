import { serialize } from "node:v8";
import { crc32 } from "node:zlib";
import { isObject, type JsonObject } from "@speclens/openapi-api-model";

/*
 * A compiled spec is a run of slices and then a trailer. A slice is a value in V8's serialisation format, which
 * unlike JSON keeps bigint, Infinity and -0 exactly. The large objects (a document, its `paths`, each section of
 * `components`) are stored as tables, whose members are read only when asked for.
 */

/** A slice's place and checksum. */
export type Slot = readonly [offset: number, length: number, checksum: number];

/**
 * An object's keys in order, in runs. A run's slice holds the list of its values, or, when `isTable`,
 * the table of its one member.
 */
export type Table = { readonly keys: readonly string[]; readonly slot: Slot; readonly isTable: boolean }[];

/** Six doubles: the top table's slot, the checksum of all slices, their length, and the file's modification time. */
export const TRAILER_BYTES = 48;

/** Members per slice. Serialising has a fixed cost per call, and reading one member reads its neighbours. */
const RUN_LENGTH = 8;
const CHUNK_BYTES = 256 * 1024;

/** The bytes of a compiled spec, in chunks. Only the documents in `large` are split. */
export function* compile(documents: JsonObject, large: ReadonlySet<string>, modified: Date): Generator<Buffer> {
  let pending: Buffer[] = [];
  let offset = 0;
  let flushedTo = 0;
  let checksum = 0;

  function append(value: unknown): Slot {
    const bytes = serialize(value);
    pending.push(bytes);
    checksum = crc32(bytes, checksum);
    offset += bytes.length;
    return [offset - bytes.length, bytes.length, crc32(bytes)];
  }

  function takeChunk(): Buffer {
    const chunk = Buffer.concat(pending);
    pending = [];
    flushedTo = offset;
    return chunk;
  }

  const isSplit = ([document = "", section, ...rest]: readonly string[]) =>
    large.has(document) && rest.length <= (section === "components" ? 1 : 0);

  function* appendTable(object: JsonObject, path: readonly string[]): Generator<Buffer, Slot> {
    const table: Table = [];
    let keys: string[] = [];
    const endRun = () => {
      if (keys.length > 0) table.push({ keys, slot: append(keys.map((key) => object[key])), isTable: false });
      keys = [];
    };
    for (const key of Object.keys(object)) {
      const value = object[key];
      if (isObject(value) && isSplit([...path, key])) {
        endRun();
        table.push({ keys: [key], slot: yield* appendTable(value, [...path, key]), isTable: true });
      } else if (keys.push(key) === RUN_LENGTH) endRun();
      if (offset - flushedTo >= CHUNK_BYTES) yield takeChunk();
    }
    endRun();
    return append(table);
  }

  const top = yield* appendTable(documents, []);
  yield takeChunk();
  yield Buffer.from(Float64Array.of(...top, checksum, offset, modified.getTime()).buffer);
}
