import { readFile, realpath, stat } from "node:fs/promises";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { LookupError, quote } from "@speclens/openapi-api-model";
import type { Body } from "../request/http-request.js";
import { type CallerSettings, limitsOf, settingName } from "../settings.js";
import { formatSize } from "../values.js";

/** A file's path as the request gives it, to its bytes. */
export type Uploads = ReadonlyMap<string, Buffer>;

function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}

/** The file's real place, with links followed. Outside the folder, the answer does not tell whether it exists. */
async function locate(file: string, uploadDir: string, setting: string): Promise<{ path: string; size: number }> {
  const folder = await realpath(uploadDir).catch((cause) => {
    throw new LookupError("invalid_config", `The folder of ${setting} does not exist.`, { cause });
  });
  const written = resolve(uploadDir, file);
  const path = await realpath(written).catch(() => undefined);
  if (path ? !isInside(folder, path) : !isInside(resolve(uploadDir), written)) {
    throw new LookupError("not_allowed", `${quote(file)} is outside the upload folder, which ${setting} sets.`);
  }
  const stats = path ? await stat(path) : undefined;
  if (path && stats?.isFile()) return { path, size: stats.size };
  const message = `The upload folder ${quote(uploadDir)} has no file ${quote(file)}. Paths are relative to that folder.`;
  throw new LookupError("not_found", message);
}

export async function readUploads(body: Body | undefined, settings: CallerSettings): Promise<Uploads> {
  const sources = body && "parts" in body ? body.parts : body ? [body] : [];
  const setting = `--upload-dir (${settingName(settings, "uploadDir")})`;
  const { maxUploadBytes } = limitsOf(settings);
  const uploads = new Map<string, Buffer>();
  let total = 0;
  for (const { file } of sources.filter((source) => "file" in source)) {
    if (!settings.uploadDir) throw new LookupError("not_allowed", `Uploads are off. The user can set ${setting}.`);
    const { path, size } = await locate(file, settings.uploadDir, setting);
    total += size;
    if (total > maxUploadBytes) {
      throw new LookupError("not_allowed", `The files exceed ${formatSize(maxUploadBytes)} (calls.maxUploadBytes).`);
    }
    const bytes = await readFile(path).catch((cause) => {
      throw new LookupError("invoke_error", `${quote(file)} cannot be read (${cause.code}).`, { cause });
    });
    uploads.set(file, bytes);
  }
  return uploads;
}
