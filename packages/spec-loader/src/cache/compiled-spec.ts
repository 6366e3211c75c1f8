import { closeSync, fstatSync, openSync, readSync, rmSync } from "node:fs";
import { deserialize } from "node:v8";
import { crc32 } from "node:zlib";
import { type JsonObject, LookupError } from "@speclens/openapi-api-model";
import { type CacheFolder, quietly } from "./cache-folder.js";
import { type Slot, type Table, TRAILER_BYTES } from "./compile.js";

/** The slices kept in memory, by their size on disk. */
const KEPT_BYTES = 8 * 2 ** 20;
const VERIFY_BYTES = 2 ** 20;

/** An answer may still be using a spec that was closed. That opens the file again, and this closes it at last. */
const abandoned = new FinalizationRegistry<number>((file) => quietly(() => closeSync(file)));

/** A compiled spec on disk. The file stays open, so being evicted or replaced does not disturb a reader. */
export class CompiledSpec {
  readonly #folder: CacheFolder;
  readonly #name: string;
  readonly #kept = new Map<Slot, unknown[]>();
  #keptBytes = 0;
  #file: number | undefined;
  #isDamaged = false;
  /** The file's size and time when it was last found intact. */
  #verified: string | undefined;
  #top: Slot = [0, 0, 0];

  constructor(folder: CacheFolder, name: string) {
    this.#folder = folder;
    this.#name = name;
  }

  /**
   * Cheap as a rule: the trailer holds the modification time that the writer set, and any later write changes it.
   * Only then is the whole file checked.
   */
  isIntact(): boolean {
    const isIntact = !this.#isDamaged && quietly(() => this.#verify()) === true;
    if (!isIntact) this.close();
    return isIntact;
  }

  /** The documents by URL, as objects whose members are read from disk when touched. */
  documents(): JsonObject {
    return this.#object(this.#top);
  }

  close(): void {
    const file = this.#file;
    if (file !== undefined) quietly(() => closeSync(file));
    abandoned.unregister(this);
    this.#file = undefined;
    this.#verified = undefined;
  }

  #open(): number {
    if (this.#file === undefined) {
      this.#file = openSync(this.#folder.pathOf(this.#name), "r");
      abandoned.register(this, this.#file, this);
    }
    return this.#file;
  }

  #bytes(offset: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafeSlow(length);
    if (readSync(this.#open(), bytes, 0, length, offset) !== length) throw new RangeError("The file is cut short");
    return bytes;
  }

  #verify(): boolean {
    const { size, mtimeMs } = fstatSync(this.#open());
    if (this.#verified === `${size}:${mtimeMs}`) return true;
    if (size < TRAILER_BYTES) return false;
    const trailer = new Float64Array(this.#bytes(size - TRAILER_BYTES, TRAILER_BYTES).buffer);
    const [offset = 0, length = 0, topChecksum = 0, checksum, end = 0, modified = 0] = trailer;
    if (end !== size - TRAILER_BYTES || offset + length !== end) return false;
    if (crc32(this.#bytes(offset, length)) !== topChecksum) return false;
    if (mtimeMs !== modified) {
      let actual = 0;
      for (let at = 0; at < end; at += VERIFY_BYTES)
        actual = crc32(this.#bytes(at, Math.min(VERIFY_BYTES, end - at)), actual);
      if (actual !== checksum) return false;
    }
    this.#top = [offset, length, topChecksum];
    this.#folder.markUsed(this.#name, mtimeMs === modified ? new Date(modified) : undefined);
    this.#verified = `${size}:${mtimeMs}`;
    return true;
  }

  #slice([offset, length, checksum]: Slot): unknown {
    const value: unknown = quietly(() => {
      const bytes = this.#bytes(offset, length);
      return crc32(bytes) === checksum ? deserialize(bytes) : undefined;
    });
    if (value !== undefined) return value;
    this.#isDamaged = true;
    quietly(() => rmSync(this.#folder.pathOf(this.#name)));
    throw new LookupError(
      "load_failed",
      "The cached copy of the spec was damaged while in use. Repeat the call to reload it.",
    );
  }

  #run(slot: Slot): unknown[] {
    let values = this.#kept.get(slot);
    if (values) return values;
    values = this.#slice(slot) as unknown[];
    for (const oldest of this.#kept.keys()) {
      if (this.#keptBytes + slot[1] <= KEPT_BYTES) break;
      this.#kept.delete(oldest);
      this.#keptBytes -= oldest[1];
    }
    this.#kept.set(slot, values);
    this.#keptBytes += slot[1];
    return values;
  }

  #object(tableSlot: Slot): JsonObject {
    const object = {};
    for (const { keys, slot, isTable } of this.#slice(tableSlot) as Table) {
      let inner: JsonObject | undefined;
      const readTable = () => {
        inner ??= this.#object(slot);
        return inner;
      };
      keys.forEach((key, index) => {
        Object.defineProperty(object, key, {
          enumerable: true,
          get: isTable ? readTable : () => this.#run(slot)[index],
        });
      });
    }
    return object;
  }
}
