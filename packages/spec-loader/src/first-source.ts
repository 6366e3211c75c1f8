import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { apiFromDocument, parseJson } from "@speclens/openapi-api-model";
import type { Limits } from "./settings.js";
import type { FetchOptions, LoadedSpec, NamedSpec, SharedBlobs, SpecSource, SpecSourceOptions } from "./types.js";

// Single local files only, until the full loader replaces this file.
const blobs: SharedBlobs = { read: () => undefined, write() {}, async flush() {} };

export function createSpecSource({ spec, cwd = process.cwd() }: SpecSourceOptions): SpecSource {
  const label = typeof spec === "string" ? spec : "memory";
  let loaded: Promise<LoadedSpec> | undefined;
  async function read(): Promise<LoadedSpec> {
    const path = resolve(cwd, label);
    const text = typeof spec === "string" ? new TextDecoder().decode(await readFile(path)) : JSON.stringify(spec);
    const document = /^\s*\{/.test(text) ? parseJson(text) : (await import("js-yaml")).load(text);
    const api = apiFromDocument(document, pathToFileURL(path).href);
    const contentKey = createHash("sha256").update(text).digest("hex");
    return { api, contentKey, source: label, readAt: Date.now(), warnings: [], notes: [], refused: [], blobs };
  }
  return {
    label,
    load: () => (loaded ??= read()),
    reloadAfterMiss: async () => undefined,
    fingerprint: () => undefined,
    release() {},
    async flush() {},
  };
}

export const createFetch = (_options?: FetchOptions): typeof fetch => fetch;
export const describeNetworkError = (error: unknown): string => String(error);
export const createSharedBlobs = (_options?: { cacheDir?: string | false; limits?: Partial<Limits> }) => blobs;
export const expandSpecs = async (spec: string, _cwd: string): Promise<NamedSpec[]> => [{ name: "api", spec }];
export const findSpecFiles = async (_cwd: string): Promise<string[]> => [];
