import { chmodSync, lstatSync, mkdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse as parseToml } from "@decimalturn/toml-patch";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { writeConfigFiles } from "../src/config-file.js";
import * as json from "../src/formats/json.js";
import { CLIENT_NAMES } from "../src/index.js";
import { project, writeFiles } from "./project.js";

const withServer = (entry) => JSON.stringify({ mcpServers: { "api-spec": entry } });
const actions = ({ files }) => files.map((file) => file.action);

describe("JSON", () => {
  it.each([
    ["an empty file", "", '{\n  "s": {\n    "n": {}\n  }\n}\n'],
    ["only a comment", "// mine", '// mine\n{\n  "s": {\n    "n": {}\n  }\n}\n'],
    [
      "a neighbour on one line",
      '{\n\t"s": {\n\t\t"a": {"x":[1,2]} // a, b\n\t}\n}',
      '{\n\t"s": {\n\t\t"a": {"x":[1,2]}, // a, b\n\t\t"n": {}\n\t}\n}',
    ],
    [
      "trailing commas",
      '{\r\n    "a": 1,\r\n}\r\n',
      '{\r\n    "a": 1,\r\n    "s": {\r\n        "n": {}\r\n    },\r\n}\r\n',
    ],
    ["a comment in an empty object", '{\n  "s": { // none\n  }\n}', '{\n  "s": { // none\n    "n": {}\n  }\n}'],
    ["null for the servers", '{\n  "s": null\n}', '{\n  "s": {\n    "n": {}\n  }\n}'],
    ["a repeated key", '{\n  "s": {},\n  "s": {}\n}', '{\n  "s": {},\n  "s": {\n    "n": {}\n  }\n}'],
    ["a long number", '{"id":12345678901234567890}', '{"id":12345678901234567890,\n  "s": {\n    "n": {}\n  }\n}'],
  ])("adds an entry to %s", (_, before, after) => expect(json.withEntry(before, ["s", "n"], {})).toBe(after));

  it("only ever inserts text when it adds an entry", () => {
    const gap = fc.constantFrom("", " ", "\n", "\r\n\t", "/* , } */", "// ,\n");
    const tokens = ["{", '"a"', ":", "[", "]", ",", '"s"', ":", "{", '"b"', ":", "1", "}", "}"];
    const gaps = fc.array(gap, { minLength: tokens.length, maxLength: tokens.length });
    const property = fc.property(gaps, (spaces) => {
      const before = tokens.map((token, index) => token + spaces[index]).join("");
      const after = json.withEntry(before, ["s", "n"], { c: 2 });
      expect(json.parse(after)).toEqual({ a: [], s: { b: 1, n: { c: 2 } } });
      const wanted = [...before.replace(/\s/g, "")];
      for (const char of after) if (char === wanted[0]) wanted.shift();
      expect(wanted).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("TOML", () => {
  const codex = { clients: ["codex"], specs: ["https://a.test/s"] };
  const FILE = ".codex/config.toml";

  it("appends a table and leaves the rest alone", async () => {
    const before = "\uFEFF# mine\r\nmodel = 'o3'\r\n\r\n[mcp_servers.db]  # local\r\ncommand = \"db\"";
    const { run, read, binPath } = project({ [FILE]: before });
    await run(codex);
    const table = `[mcp_servers.api-spec]\r\ncommand = "node"\r\nargs = [ "${binPath}", "https://a.test/s" ]\r\n`;
    expect(read(FILE)).toBe(`${before}\r\n\r\n${table}`);
  });

  it.each([
    ["an inline table", 'mcp_servers = { db = { command = "db" } } # keep\n'],
    ["dotted keys", 'mcp_servers.db.command = "db" # keep\nbig = 9007199254740993\nat = 1979-05-27\n'],
    ["a parent table", '[mcp_servers] # keep\ndb = { command = "db" }\n'],
    [
      "our own table",
      '[mcp_servers."api-spec"]\ncommand = "openapi-lookup-mcp" # keep\nargs = [\n  "a",\n]\n\n[mcp_servers.api-spec.env]\nA = "1"\n\n[mcp_servers.db]\ncommand = "db"\nratio = 1.0\n',
    ],
    [
      "another server's table",
      '[mcp_servers.api-spec]\nurl = "u"\n[mcp_servers.api-spec.http_headers]\nA = "1"\n\n[mcp_servers.db]\ncommand = "db" # keep\n',
    ],
  ])("writes and updates the entry beside %s", async (_, before) => {
    const { run, read, binPath, spec, cwd } = project({ [FILE]: before });
    await run({ ...codex, force: true });
    await run({ clients: ["codex"], flags: [["--spec-header", "Key: $KEY"]] });
    const servers = parseToml(read(FILE)).mcp_servers;
    expect(servers.db.command).toBe("db");
    expect(servers["api-spec"].args.slice(0, 2)).toEqual([binPath, spec]);
    expect(servers["api-spec"]).toMatchObject({ env_vars: ["KEY"], env: { OPENAPI_REF_ROOT: cwd } });
    expect(servers["api-spec"].url).toBeUndefined();
    expect(read(FILE)).toContain("# keep");
  });
});

describe("a second run", () => {
  it("changes nothing when nothing changed", async () => {
    const { run } = project();
    await run({ clients: CLIENT_NAMES });
    expect(actions(await run({ clients: CLIENT_NAMES }))).toEqual(CLIENT_NAMES.map(() => "unchanged"));
  });

  it("replaces the command line and keeps the user's keys and comments", async () => {
    const { run, read, cwd } = project();
    await run();
    const mine = read(".mcp.json").replace('"env": {', '"timeout": 5, // slow\n      "env": { "A": "1",');
    writeFiles(cwd, { ".mcp.json": mine });
    expect(actions(await run({ specs: ["new.yaml"] }))).toEqual(["updated", "updated"]);
    expect(read(".mcp.json")).toBe(mine.replace("api.yaml", "new.yaml"));
  });

  it.each([
    ["/", true],
    ["specs", true],
    ["/another/checkout", false],
  ])("keeps the reference root %s: %s", async (root, isKept) => {
    const old = { command: "openapi-lookup-mcp", env: { OPENAPI_REF_ROOT: root } };
    const { run, entry, cwd } = project({ ".mcp.json": withServer(old) });
    await run();
    expect(entry().env.OPENAPI_REF_ROOT).toBe(isKept ? root : cwd);
  });

  it.each([
    "npx -y @speclens/openapi-lookup-mcp@0.1.0 a.yaml",
    "cmd /c npx -y @speclens/openapi-lookup-mcp",
    "npx -y github:acme/openapi-lookup#abc123",
    "npx -y file:/tmp/speclens-openapi-lookup-mcp-0.1.0.tgz",
    "npx -y --package=a --package=b openapi-lookup-mcp",
    "npx -y git+file://ROOT/clone#abc123",
    "node /moved/packages/mcp-server/dist/bin.js",
    "/usr/bin/node node_modules/@speclens/openapi-lookup-mcp/dist/bin.js",
  ])("knows `%s` as its own", async (line) => {
    const { run, root, cwd } = project();
    const [command, ...args] = line.replace("ROOT", root).split(" ");
    writeFiles(cwd, { ".mcp.json": withServer({ command, args }) });
    expect(actions(await run())[0]).toBe("updated");
  });
});

describe("another server with the name", () => {
  it.each([
    { command: "npx", args: ["-y", "other-mcp", "/src/openapi-lookup"] },
    { command: "node", args: ["packages/mcp-server/dist/bin.js"] },
    { url: "https://mcp.test" },
    null,
  ])("stops every file from being written: %j", async (other) => {
    const { run, list, read } = project({
      ".cursor/mcp.json": withServer(other),
      "packages/mcp-server/dist/bin.js": "",
    });
    await expect(run()).rejects.toThrow(/mcp.json has another server named "api-spec".*--name.*--force/);
    expect(list()).not.toContain(".mcp.json");
    expect(read(".cursor/mcp.json")).toBe(withServer(other));
  });

  it("stays with --name, and is replaced whole with --force", async () => {
    const other = { command: "other", env: { THEIRS: "1" } };
    const { run, entry, read } = project({ ".mcp.json": withServer(other) });
    await run({ name: "constructor" });
    expect(entry()).toEqual(other);
    await run({ force: true });
    expect(entry()).toEqual(JSON.parse(read(".mcp.json")).mcpServers.constructor);
  });
});

describe("files", () => {
  it("lists every file that cannot be parsed, quotes none and writes none, even with --force", async () => {
    const { run, list } = project({
      ".cursor/mcp.json": '{\n "token": "hush"\n "b": 1 }',
      ".vscode/mcp.json": Buffer.from("\uFEFF{}", "utf16le"),
      ".codex/config.toml": 'a = 1\ntoken = "hush',
      ".gemini/settings.json": "[]",
      ".zed/settings.json": '{"context_servers": []}',
    });
    await expect(run({ force: true })).rejects.toThrowErrorMatchingInlineSnapshot(`
      [InitError: .cursor/mcp.json is not valid JSON (line 3: comma expected).
      .vscode/mcp.json is not saved as UTF-8.
      .codex/config.toml is not valid TOML (line 2).
      .gemini/settings.json does not hold an object.
      .zed/settings.json has a "context_servers" that is not an object.
      No file was changed.]
    `);
    expect(list()).not.toContain(".mcp.json");
  });

  it("keeps a byte order mark, the mode and a link", async () => {
    const { run, cwd, read } = project({ "shared.json": "\uFEFF{}" });
    chmodSync(join(cwd, "shared.json"), 0o600);
    symlinkSync("shared.json", join(cwd, ".mcp.json"));
    await run();
    expect(lstatSync(join(cwd, ".mcp.json")).isSymbolicLink()).toBe(true);
    expect(statSync(join(cwd, "shared.json")).mode & 0o777).toBe(0o600);
    expect(read("shared.json")).toMatch(/^\uFEFF\{\n {2}"mcpServers"/);
  });

  it("serves clients whose files are links to one that does not exist yet", async () => {
    const { run, cwd, read } = project();
    for (const folder of [".cursor", ".vscode"]) {
      mkdirSync(join(cwd, folder));
      symlinkSync("../.mcp.json", join(cwd, folder, "mcp.json"));
    }
    const flags = [["--spec-header", "Key: $KEY"]];
    await run({ flags });
    expect(Object.keys(JSON.parse(read(".mcp.json")))).toEqual(["mcpServers", "servers"]);
    expect(actions(await run({ flags }))).toEqual(["unchanged", "unchanged", "unchanged"]);
  });

  it("undoes its writes when a later one fails", async () => {
    const { cwd, read, list } = project({ "old.json": "{}" });
    const files = [
      { path: join(cwd, "old.json"), original: "{}", text: "[]" },
      { path: join(cwd, "new.json"), original: undefined, text: "[]" },
      { path: join(cwd, "api.yaml/mcp.json"), original: undefined, text: "[]" },
    ];
    await expect(writeConfigFiles(files)).rejects.toThrow("mcp.json cannot be written");
    expect(read("old.json")).toBe("{}");
    expect(list()).toEqual(["api.yaml", "old.json"]);
  });
});
