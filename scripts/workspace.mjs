import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const SERVER = "@speclens/openapi-lookup-mcp";

const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/** npm hands its own flags to scripts as variables. Those of `npm install -g` or `npx --package` would mislead ours. */
const OUTER_FLAGS = /^npm_config_(global|location|prefix|package|call|omit|production|dry_run)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name)));

/** Runs the pinned pnpm, which a fresh machine lacks, and ends the process if it fails. */
export function pnpm(args, { stdout = "inherit" } = {}) {
  const { status } = spawnSync("npx", ["--yes", packageManager, ...args], {
    cwd: ROOT,
    stdio: ["ignore", stdout, "inherit"],
    env: { ...env, npm_config_loglevel: "warn" },
    shell: process.platform === "win32",
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs what `filters` select, or everything. */
export function install(filters = [], options = {}) {
  const selection = filters.flatMap((filter) => ["--filter", filter]);
  // The build needs the dev dependencies, whatever NODE_ENV says.
  pnpm(["install", "--frozen-lockfile", "--prod=false", "--config.confirm-modules-purge=false", ...selection], options);
}

/** Installs only what the server needs, which leaves out the benchmark's specs and the embedding runtime. */
export function buildServer() {
  const toStderr = { stdout: 2 };
  install([".", `${SERVER}...`], toStderr);
  pnpm(["--filter", SERVER, "run", "build:bin"], toStderr);
}
