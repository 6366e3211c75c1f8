import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { init } from "../src/index.js";

/** A reference as the server reads it, and as Cursor, VS Code and Windsurf do. */
export const ref = (name) => `\${${name}}`;
export const envRef = (name) => ref(`env:${name}`);

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A project, a home folder and a clone of the server, all temporary. */
export function project(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "init-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const [cwd, home] = [join(root, "project"), join(root, "home")];
  const binPath = join(root, "clone/packages/mcp-server/dist/bin.js");
  writeFiles(root, {
    "clone/package.json": '{"name":"openapi-lookup"}',
    "clone/packages/mcp-server/package.json": '{"name":"@speclens/openapi-lookup-mcp"}',
    "clone/packages/mcp-server/dist/bin.js": "",
  });
  writeFiles(cwd, { "api.yaml": "openapi: 3.1.0\n", ...files });
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  return {
    root,
    cwd,
    home,
    binPath,
    read,
    spec: join(cwd, "api.yaml"),
    list: () => readdirSync(cwd).sort(),
    entry: (name = ".mcp.json", key = "mcpServers") => JSON.parse(read(name))[key]["api-spec"],
    run: (options = {}) =>
      init({ cwd, home, binPath, env: {}, platform: "linux", specs: ["api.yaml"], flags: [], ...options }),
  };
}
