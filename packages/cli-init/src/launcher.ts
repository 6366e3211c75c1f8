import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { InitError } from "./init-error.js";
import { hasUrlSecrets } from "./secrets.js";
import { isTable, type Table } from "./types.js";

/** The start of the command line: what runs the server, before its own arguments. */
export interface Launcher {
  readonly command: "node" | "npx";
  readonly args: readonly string[];
}

const BIN_NAME = "openapi-lookup-mcp";
/** The throwaway project in which npx or pnpm dlx installs what it runs. */
const RUNNER_FOLDER = /^.*?[/\\](?:_npx[/\\][\da-f]+|dlx[/\\][^/\\]+[/\\][^/\\]+)(?=[/\\]node_modules[/\\])/;
const PNPM_VERSION_FOLDER = /(?<=[/\\]node_modules[/\\])\.pnpm[/\\][^/\\]+[/\\]node_modules[/\\]/;
const COMMIT = /\b[\da-f]{40}$/;

/** A JSON file of a package manager, or nothing when it is missing or damaged. */
export function readManifest(path: string): Table {
  try {
    const manifest: unknown = JSON.parse(readFileSync(path, "utf8"));
    return isTable(manifest) ? manifest : {};
  } catch {
    return {};
  }
}

/** The commit that a git dependency was installed from, according to the lock file of npm or pnpm. */
function installedCommit(folder: string, name: string): string | undefined {
  const pnpmLock = join(folder, "pnpm-lock.yaml");
  if (existsSync(pnpmLock)) {
    const lines = readFileSync(pnpmLock, "utf8").split(/\r?\n/);
    const start = lines.findIndex((line) => line.trim().replaceAll("'", "") === `${name}:`);
    return COMMIT.exec(lines.slice(start).find((line) => line.includes(" version: ")) ?? "")?.[0];
  }
  const { packages } = readManifest(join(folder, "package-lock.json"));
  const locked = isTable(packages) ? packages[`node_modules/${name}`] : undefined;
  return isTable(locked) ? COMMIT.exec(String(locked.resolved))?.[0] : undefined;
}

/** What npx needs to install this very version of a dependency of `folder` again. */
function pinnedSource(folder: string, name: string, wanted: string): string {
  // Without `file:`, npx would try to execute a tarball.
  if (wanted.startsWith("file:")) return `file:${resolve(folder, wanted.slice("file:".length))}`;
  if (wanted.startsWith("npm:") || !/[:/]/.test(wanted)) {
    const installed = readManifest(join(folder, "node_modules", name, "package.json"));
    return `${installed.name}@${installed.version}`;
  }
  // The URL stays as the user gave it, since the lock file turns HTTPS into SSH. Git asks its own helper for a login.
  const url = wanted.replace(/(?<=^git\+https?:\/\/)[^/]+@/, "");
  if (/^https?:/.test(url) && hasUrlSecrets(url)) {
    throw new InitError("The URL that this package came from holds a credential. Install the package, then run init.");
  }
  const commit = installedCommit(folder, name);
  return commit ? `${url.replace(/#.*/, "")}#${commit}` : url;
}

function throughNpx(folder: string): Launcher {
  const { dependencies } = readManifest(join(folder, "package.json"));
  const sources = Object.entries(isTable(dependencies) ? dependencies : {}).map(([name, wanted]) =>
    pinnedSource(folder, name, String(wanted)),
  );
  if (sources.length === 0) {
    throw new InitError(`${folder} does not say where this package came from. Install the package, then run init.`);
  }
  const packages = sources.length === 1 ? sources : [...sources.map((source) => `--package=${source}`), BIN_NAME];
  return { command: "npx", args: ["-y", ...packages] };
}

/** A command that starts the running bin again, after caches are emptied and packages upgraded too. */
export function findLauncher(binPath: string): Launcher {
  const file = existsSync(binPath) ? realpathSync(binPath) : binPath;
  const runnerFolder = RUNNER_FOLDER.exec(file)?.[0];
  if (runnerFolder) return throughNpx(runnerFolder);
  const versionless = file.replace(PNPM_VERSION_FOLDER, "");
  return { command: "node", args: [existsSync(versionless) ? versionless : file] };
}
