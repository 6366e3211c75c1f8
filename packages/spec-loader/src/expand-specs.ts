import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { LookupError } from "@speclens/openapi-api-model";
import { quietly } from "./cache/cache-folder.js";
import { isAddress, resolvePath, stepsBelow, webUrlOf } from "./location.js";
import { DEFAULT_LIMITS } from "./settings.js";
import type { NamedSpec } from "./types.js";

const HEAD_BYTES = 4096;
const EXTENSION = /\.(?:json|ya?ml)$/i;
const DOCUMENTS = "**/*.{json,yaml,yml,JSON,YAML,YML}";
const NEVER_SPECS = ["**/node_modules/**", "**/package.json", "**/package-lock.json", "**/pnpm-lock.yaml"];
const BUILD_OUTPUT = ["dist", "build", "target", "vendor", "coverage", "venv"].map((name) => `**/${name}/**`);
const ROOT_SIGNS = [
  /"(?:openapi|swagger)"\s*:\s*"?[23]\.\d/,
  /^(?:\xef\xbb\xbf)?["']?(?:openapi|swagger)["']?[ \t]*:\s*["']?[23]/m,
  /schema\.(?:get)?postman\.com\\?\/(?:json\\?\/)?collection/,
];

function headOf(path: string): string {
  const file = openSync(path, "r");
  try {
    const head = Buffer.allocUnsafe(HEAD_BYTES);
    return head.toString("latin1", 0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}

/** Judged without parsing, and nearly always by the file's start. Generators that sort keys put `openapi` late. */
function isRootSpec(path: string): boolean {
  const shows = (text: string) => ROOT_SIGNS.some((sign) => sign.test(text));
  const isRoot = quietly(() => {
    const head = headOf(path);
    if (shows(head)) return true;
    const isWorthReading = head.length === HEAD_BYTES && statSync(path).size <= DEFAULT_LIMITS.maxSpecBytes;
    return isWorthReading && shows(readFileSync(path, "latin1"));
  });
  return isRoot === true;
}

async function specsMatching(pattern: string, cwd: string, ignore: string[], deep?: number): Promise<string[]> {
  const { glob } = await import("tinyglobby");
  const files = await glob(pattern, { cwd, ignore, deep, expandDirectories: false });
  return files
    .map((file) => join(cwd, file))
    .sort()
    .filter(isRootSpec);
}

function commonFolder(paths: readonly string[]): string {
  let folder = dirname(paths[0] ?? "");
  for (const path of paths) while (!stepsBelow(folder, path)) folder = dirname(folder);
  return folder;
}

/** For each path, the first of these that no other has: `billing`, `billing/openapi`, `billing/openapi.json`. */
function nameSpecs(paths: readonly string[], folder: string): NamedSpec[] {
  const choices = paths.map((path) => {
    const full = relative(folder, path).split(sep).join("/");
    const bare = full.replace(EXTENSION, "").replace(/\.postman_collection$/, "");
    return [...new Set([bare.replace(/\/(?:openapi|swagger)$/i, ""), bare, full])];
  });
  const uses = new Map<string, number>();
  for (const name of choices.flat()) uses.set(name, (uses.get(name) ?? 0) + 1);
  return choices.map((names, index) => ({
    name: names.find((name) => uses.get(name) === 1) ?? (names.at(-1) as string),
    spec: paths[index] as string,
  }));
}

/** Whether a location is a folder or a glob, and so may stand for several specs. Reads none of them. */
export function isSpecCollection(location: string, cwd: string): boolean {
  if (isAddress(location)) return false;
  return quietly(() => statSync(resolvePath(location, cwd)).isDirectory()) ?? /[*?[{]/.test(location);
}

/** The root specs in a folder (at any depth) or a glob, with short unique names. A file or URL gives itself. */
export async function expandSpecs(location: string, cwd: string): Promise<NamedSpec[]> {
  if (!isSpecCollection(location, cwd)) {
    const url = webUrlOf(location);
    return [{ name: url?.hostname ?? basename(location).replace(EXTENSION, ""), spec: url?.href ?? location }];
  }
  const path = resolvePath(location, cwd);
  const stats = quietly(() => statSync(path));
  // The search starts at the last fixed folder, so that one inside node_modules or a dot folder can be named.
  const steps = location.split(sep === "/" ? "/" : /[/\\]/);
  const fixed = steps.findIndex((step) => /[*?[{]/.test(step));
  const folder = stats ? path : resolvePath([...steps.slice(0, fixed), "."].join("/"), cwd);
  const paths = await specsMatching(stats ? DOCUMENTS : steps.slice(fixed).join("/"), folder, NEVER_SPECS);
  if (paths.length === 0) {
    const wanted = 'JSON or YAML file with an "openapi" or "swagger" version';
    throw new LookupError("load_failed", `No OpenAPI spec was found in ${location}: it has no ${wanted}.`);
  }
  return nameSpecs(paths, stats ? folder : commonFolder(paths));
}

/** The specs in a project, as paths from `cwd`, the shallowest first. */
export async function findSpecFiles(cwd: string): Promise<string[]> {
  const paths = await specsMatching(DOCUMENTS, cwd, [...NEVER_SPECS, ...BUILD_OUTPUT], 5);
  return paths
    .map((path) => relative(cwd, path).split(sep))
    .sort((a, b) => a.length - b.length)
    .map((steps) => steps.join("/"));
}
