import { constants } from "node:fs";
import { access, readFile, readlink, realpath, rm } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { InitError } from "./init-error.js";

/** A client's file, as it is on disk and as it will be. */
export interface ConfigFile {
  /** With symbolic links followed, so that writing keeps them. */
  readonly path: string;
  /** Undefined when the file does not exist. */
  readonly original: string | undefined;
  text: string;
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** Like `realpath`, but also for a file that does not exist yet or a link to one. */
async function target(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (codeOf(error) !== "ENOENT" || dirname(path) === path) throw error;
    const folder = await target(dirname(path));
    const link = await readlink(path).catch(() => undefined);
    return link === undefined ? join(folder, basename(path)) : target(resolve(folder, link));
  }
}

export async function readConfigFile(link: string): Promise<ConfigFile> {
  let path = link;
  try {
    path = await target(link);
    const original = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(await readFile(path));
    return { path, original, text: original };
  } catch (cause) {
    if (codeOf(cause) === "ENOENT") return { path, original: undefined, text: "" };
    const isEncoding = codeOf(cause) === "ERR_ENCODING_INVALID_ENCODED_DATA";
    throw new InitError(isEncoding ? "is not saved as UTF-8" : `cannot be read (${codeOf(cause)})`, { cause });
  }
}

/** Writes every changed file or, by undoing earlier writes when one fails, none. */
export async function writeConfigFiles(files: Iterable<ConfigFile>): Promise<void> {
  const { writeFile } = await import("atomically");
  const written: ConfigFile[] = [];
  for (const file of files) {
    if (file.text === file.original) continue;
    try {
      // A rename would replace a read-only file.
      if (file.original !== undefined) await access(file.path, constants.W_OK);
      await writeFile(file.path, file.text, { timeout: 1000 });
      written.push(file);
    } catch (cause) {
      for (const { path, original } of written) await (original === undefined ? rm(path) : writeFile(path, original));
      throw new InitError(`${file.path} cannot be written (${codeOf(cause)}).\nNo file was changed.`, { cause });
    }
  }
}
