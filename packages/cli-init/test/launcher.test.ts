import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { project, writeFiles } from "./project.js";

const NAME = "@speclens/openapi-lookup-mcp";
const COMMIT = "0123456789abcdef0123456789abcdef01234567";

describe("through the real npx", () => {
  it.each(["tarball", "git URL"])("writes an entry that outlives the cache, from a %s", async (kind) => {
    const { root, cwd, run, entry } = project();
    const source = join(root, "source");
    writeFiles(source, {
      "package.json": JSON.stringify({ name: NAME, version: "1.2.3", bin: { "openapi-lookup-mcp": "bin.js" } }),
      "bin.js": "#!/usr/bin/env node\nconsole.log(JSON.stringify(process.argv.slice(1)))",
    });
    const cache = join(root, "cache");
    const env = {
      PATH: process.env.PATH,
      HOME: root,
      npm_config_cache: cache,
      npm_config_audit: "false",
      npm_config_update_notifier: "false",
    };
    const exec = (folder, command, ...args) =>
      execFileSync(command, args, { cwd: folder, env, encoding: "utf8", stdio: "pipe" }).trim();
    const git = (...args) => exec(source, "git", "-c", "user.name=t", "-c", "user.email=t@example.test", ...args);
    let typed = `git+file://${source}`;
    let pinned: string;
    if (kind === "tarball") {
      const file = exec(source, "npm", "pack", "--silent");
      [typed, pinned] = [`file:../source/${file}`, `file:${join(source, file)}`];
    } else {
      for (const args of [["init"], ["add", "."], ["commit", "-m", "first"]]) git(...args);
      pinned = `${typed}#${git("rev-parse", "HEAD")}`;
    }

    await run({ binPath: JSON.parse(exec(cwd, "npx", "-y", typed))[0], flags: [["--semantic"]] });
    expect(entry()).toMatchObject({ command: "npx", args: ["-y", pinned, join(cwd, "api.yaml"), "--semantic"] });
    rmSync(cache, { recursive: true });
    expect(JSON.parse(exec(root, "npx", ...entry().args)).slice(1)).toEqual(entry().args.slice(2));
  });
});

/** A runner's folder, as npm 11 and pnpm 10 leave it. Returns the bin's path. */
function runnerFolder(folder, dependencies, files = {}) {
  writeFiles(folder, { "package.json": JSON.stringify({ dependencies }), ...files });
  for (const name of Object.keys(dependencies)) {
    writeFiles(join(folder, "node_modules", name), {
      "package.json": JSON.stringify({ name, version: "1.2.3" }),
      "bin.js": "",
    });
  }
  return join(folder, "node_modules", NAME, "bin.js");
}

const npmLock = (resolved) => ({
  "package-lock.json": JSON.stringify({ packages: { [`node_modules/${NAME}`]: { resolved } } }),
});
const pnpmLock = (version) => ({
  "pnpm-lock.yaml": `importers:\n  .:\n    dependencies:\n      '${NAME}':\n        specifier: x\n        version: ${version}\n`,
});
const NPX = ".npm/_npx/1f2e";
const DLX = ".cache/pnpm/dlx/1f2e/1a2b-17";

it.each([
  [NPX, "^1.2.0", npmLock("https://registry.test/a.tgz"), `${NAME}@1.2.3`],
  [
    NPX,
    "github:acme/fork#main",
    npmLock(`git+ssh://git@github.com/acme/fork.git#${COMMIT}`),
    `github:acme/fork#${COMMIT}`,
  ],
  [
    NPX,
    "git+https://me:hush@git.test/a.git",
    npmLock(`git+https://git.test/a.git#${COMMIT}`),
    `git+https://git.test/a.git#${COMMIT}`,
  ],
  [
    NPX,
    "git+ssh://git@git.test/a.git",
    npmLock(`git+ssh://git@git.test/a.git#${COMMIT}`),
    `git+ssh://git@git.test/a.git#${COMMIT}`,
  ],
  [NPX, "https://files.test/a.tgz", npmLock("https://files.test/a.tgz"), "https://files.test/a.tgz"],
  [DLX, "1.2.3", pnpmLock("1.2.3"), `${NAME}@1.2.3`],
  [DLX, "file:/packs/a.tgz", pnpmLock("file:../a.tgz"), "file:/packs/a.tgz"],
  [DLX, "git+file:///src/a", pnpmLock(`git+file:///src/a#${COMMIT}`), `git+file:///src/a#${COMMIT}`],
])("pins what %s installed from %s", async (folder, wanted, lock, pinned) => {
  const { root, run, entry, spec } = project();
  await run({ binPath: runnerFolder(join(root, folder), { [NAME]: wanted }, lock) });
  expect(entry()).toMatchObject({ command: "npx", args: ["-y", pinned, spec] });
});

it("names every package that npx was given", async () => {
  const { root, run, entry, spec } = project();
  await run({ binPath: runnerFolder(join(root, NPX), { [NAME]: "^1", extra: "^1" }) });
  expect(entry().args).toEqual(["-y", `--package=${NAME}@1.2.3`, "--package=extra@1.2.3", "openapi-lookup-mcp", spec]);
});

it.each([
  [{}, "does not say where this package came from"],
  [{ [NAME]: "https://files.test/a.tgz?token=hush" }, "holds a credential"],
])("refuses a cache that holds %j", async (dependencies, message) => {
  const { root, run } = project();
  await expect(run({ binPath: runnerFolder(join(root, NPX), dependencies) })).rejects.toThrow(message);
});

it("gives npx time in Codex, and a shell in Claude Code on Windows unless the shell would read an argument", async () => {
  const { root, run, entry, read, spec } = project();
  const options = { binPath: runnerFolder(join(root, NPX), { [NAME]: "^1" }), platform: "win32" };
  await run({ ...options, clients: ["claude-code", "codex"] });
  expect(entry()).toMatchObject({ command: "cmd", args: ["/c", "npx", "-y", `${NAME}@1.2.3`, spec] });
  expect(read(".codex/config.toml")).toContain("startup_timeout_sec = 120");
  await run({ ...options, specs: ["https://a.test/?a=b&c=d"] });
  expect(entry().command).toBe("npx");
});

it("writes a local install's file, by a path that an upgrade with pnpm keeps", async () => {
  const versioned = `.pnpm/a@1.2.3/node_modules/${NAME}`;
  const { cwd, run, entry } = project({ [`node_modules/${versioned}/dist/bin.js`]: "" });
  for (const folder of [".bin", "@speclens"]) mkdirSync(join(cwd, "node_modules", folder));
  symlinkSync(`../${versioned}`, join(cwd, "node_modules", NAME));
  symlinkSync(`../${NAME}/dist/bin.js`, join(cwd, "node_modules/.bin/openapi-lookup-mcp"));
  await run({ binPath: "node_modules/.bin/openapi-lookup-mcp" });
  expect(entry().args[0]).toBe(join(cwd, "node_modules", NAME, "dist/bin.js"));
});
