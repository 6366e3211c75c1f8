import { resolve } from "node:path";
import { defaultCacheDir, makeFolder } from "@speclens/openapi-spec-loader";
import type { Settings } from "./settings.js";

/** The cache folder, created if need be, or false when there is to be none or it cannot be made. */
export function usableCacheDir({ cacheDir = defaultCacheDir() }: Settings): string | false {
  try {
    if (cacheDir !== false) makeFolder(resolve(cacheDir));
    return cacheDir;
  } catch {
    return false;
  }
}
