import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { CLIENT_NAMES } from "../src/index.js";
import { envRef, project, ref } from "./project.js";

const SECRET = "s3cr3t-Zq81x";

it.each([
  [`Authorization: Bearer ${SECRET}`, `Authorization: Bearer ${ref("OPENAPI_SPEC_AUTHORIZATION")}`],
  [`X-Api-Key:${SECRET}`, `X-Api-Key: ${ref("OPENAPI_SPEC_X_API_KEY")}`],
  [`Cookie: id=${SECRET}; a=b`, `Cookie: ${ref("OPENAPI_SPEC_COOKIE")}`],
  ["Authorization: token from-the-shell", `Authorization: token ${ref("GH_TOKEN")}`],
  [`Authorization: Bearer ${ref("T")}`, `Authorization: Bearer ${ref("T")}`],
  [`Authorization: Bearer ${envRef("T")}`, `Authorization: Bearer ${ref("T")}`],
  ["Authorization: Bearer $T", `Authorization: Bearer ${ref("T")}`],
  ["Accept: application/yaml", "Accept: application/yaml"],
  ["X-Api-Version: 2022-11-28", "X-Api-Version: 2022-11-28"],
])("writes the header %s as %s", async (typed, wanted) => {
  const { run, entry } = project();
  await run({ flags: [["--spec-header", typed]], env: { _: "from-the-shell", GH_TOKEN: "from-the-shell" } });
  expect(entry().args.slice(2)).toEqual(["--spec-header", wanted]);
});

it.each([
  ["https://me:p@ss:w@a.test/s", `https://${ref("OPENAPI_SPEC_USERNAME")}:${ref("OPENAPI_SPEC_PASSWORD")}@a.test/s`],
  [`https://${SECRET}@a.test/s`, `https://${ref("OPENAPI_SPEC_USERNAME")}@a.test/s`],
  [`https://:${SECRET}@a.test/s`, `https://:${ref("OPENAPI_SPEC_PASSWORD")}@a.test/s`],
  [
    "https://a.test/s?ref=v1&private_token=abc",
    `https://a.test/s?ref=v1&private_token=${ref("OPENAPI_SPEC_PRIVATE_TOKEN")}`,
  ],
  [`localhost:3000/s?t=${SECRET}#top`, `localhost:3000/s?t=${ref("OPENAPI_SPEC_T")}#top`],
  [`https://a.test/s?key=${ref("KEY")}`, `https://a.test/s?key=${ref("KEY")}`],
  [
    "https://a.test/@org/s?module=billing&api-version=2024-01-01",
    "https://a.test/@org/s?module=billing&api-version=2024-01-01",
  ],
  [ref("SPEC"), ref("SPEC")],
])("writes the URL %s as %s", async (typed, wanted) => {
  const { run, entry } = project();
  await run({ specs: [typed] });
  expect(entry().args[1]).toBe(wanted);
});

it("gives different secrets different variables", async () => {
  const { run, entry } = project();
  await run({ specs: ["https://a.test/?key=1", "https://b.test/?key=2", "https://c.test/?key=1"] });
  const names = entry()
    .args.slice(1)
    .map((url) => url.split("=")[1]);
  expect(names).toEqual(["OPENAPI_SPEC_KEY", "OPENAPI_SPEC_KEY_2", "OPENAPI_SPEC_KEY"].map(ref));
});

it("passes variables in each client's own way, and writes no value anywhere", async () => {
  const config = `token: ${ref("SHOP")} # not ${ref("OLD")}\n`;
  const { run, entry, read } = project({ "apis.yaml": config });
  const { files, text } = await run({
    clients: CLIENT_NAMES,
    specs: [],
    flags: [
      ["--spec-header", `Key: ${SECRET}`],
      ["--config", "apis.yaml"],
      ["--allow-calls", "read"],
    ],
    env: { OPENAPI_BEARER_TOKEN: `${SECRET}2` },
  });
  for (const [file, key, spell] of [
    [".mcp.json", "mcpServers", ref],
    [".gemini/settings.json", "mcpServers", ref],
    [".cursor/mcp.json", "mcpServers", envRef],
    [".vscode/mcp.json", "servers", envRef],
    ["../home/.codeium/windsurf/mcp_config.json", "mcpServers", envRef],
  ]) {
    expect(entry(file, key).args).toContain(`Key: ${spell("OPENAPI_SPEC_KEY")}`);
    expect(entry(file, key).env).toMatchObject({
      SHOP: spell("SHOP"),
      OPENAPI_BEARER_TOKEN: spell("OPENAPI_BEARER_TOKEN"),
    });
  }
  expect(read(".codex/config.toml")).toContain('env_vars = [ "OPENAPI_SPEC_KEY", "SHOP", "OPENAPI_BEARER_TOKEN" ]');
  // Zed expands nothing, so a reference in `env` would hide the inherited value.
  expect(Object.keys(entry(".zed/settings.json", "context_servers").env)).toEqual(["OPENAPI_REF_ROOT"]);
  for (const { path } of files) expect(readFileSync(path, "utf8")).not.toContain(SECRET);
  expect(text.split("\n\n")[1]).toMatchInlineSnapshot(`
    "Secrets are not written to files. Set these variables where your editor starts:
      OPENAPI_SPEC_KEY: the Key header's value
      SHOP (not set in this shell)
      OPENAPI_BEARER_TOKEN (set in this shell)
    Claude Desktop passes no variables on: add them to "env" in its "api-spec" entry."
  `);
});

it.each([
  [["--spec-header", SECRET], '--spec-header takes "Name: value"'],
  [["--spec-header", `A: b\nC: ${SECRET}`], "on one line"],
  [["--base-url", `https://me:${SECRET}@a.test`], "--base-url holds a credential"],
])("refuses %j without repeating it", async (flag, message) => {
  const error = await project()
    .run({ flags: [flag] })
    .catch((thrown) => thrown);
  expect(error.message).toContain(message);
  expect(error.message).not.toContain(SECRET);
});

it("keeps a value that the user put in the entry, and out of a dry run's report", async () => {
  const mine = { command: "openapi-lookup-mcp", env: { SHOP: SECRET } };
  const { run, entry } = project({
    "apis.yaml": ref("SHOP"),
    ".mcp.json": JSON.stringify({ mcpServers: { "api-spec": mine } }),
  });
  const flags = [["--config", "apis.yaml"]];
  expect((await run({ flags, dryRun: true })).text).not.toContain(SECRET);
  await run({ flags });
  expect(entry().env.SHOP).toBe(SECRET);
});
