// Installs and builds the server if its sources have changed, and runs it with the arguments given.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildServer, ROOT } from "./workspace.mjs";

const bin = join(ROOT, "packages/mcp-server/dist/bin.js");

function isBuilt() {
  if (!existsSync(bin)) return false;
  const folders = readdirSync(join(ROOT, "packages")).map((name) => join(ROOT, "packages", name, "src"));
  const sources = folders
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)));
  return [join(ROOT, "pnpm-lock.yaml"), ...sources].every((file) => statSync(file).mtimeMs < statSync(bin).mtimeMs);
}

if (!isBuilt()) buildServer();
// npm runs scripts in the project's root, but the user's paths are relative to where they typed the command.
process.chdir(process.env.INIT_CWD ?? ".");
process.argv[1] = bin;
await import(pathToFileURL(bin).href);
