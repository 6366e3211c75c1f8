import { closeSync, fstatSync, openSync, readSync, type Stats } from "node:fs";
import { quietly } from "./cache-folder.js";

/** A catalogue may have thousands of specs in use. Past this many files, the one opened first is closed. */
const MAX_OPEN_FILES = 64;

const open = new Set<OpenFile>();

/** A file that stays open between reads, so that being evicted or replaced does not disturb its reader. */
export class OpenFile {
  readonly #path: string;
  #descriptor: number | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  stats(): Stats {
    return fstatSync(this.#open());
  }

  read(start: number, end: number): Buffer {
    const bytes = Buffer.allocUnsafeSlow(end - start);
    if (readSync(this.#open(), bytes, 0, bytes.length, start) < bytes.length) throw new RangeError("Cut short");
    return bytes;
  }

  /** A later read opens the file again. */
  close(): void {
    const descriptor = this.#descriptor;
    if (descriptor !== undefined) quietly(() => closeSync(descriptor));
    this.#descriptor = undefined;
    open.delete(this);
  }

  #open(): number {
    if (this.#descriptor === undefined) {
      if (open.size >= MAX_OPEN_FILES) open.values().next().value?.close();
      this.#descriptor = openSync(this.#path, "r");
      open.add(this);
    }
    return this.#descriptor;
  }
}
