import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { connect, folderWith, run, SHOP } from "./helpers.js";

const onShop = (args, options) => run([...args, "--spec", SHOP], options);

describe("commands", () => {
  it.each([
    [["search", "cancel", "an", "order", "--limit", "1"], 0, /^DELETE \/orders\/\{id\} — /],
    [["search", "refund", "-refund", "--limit", "5"], 0, /^No endpoint matches/],
    [["search", "zzzqqq"], 0, /^No endpoint matches/],
    [
      ["endpoint", "POST", "/orders", "--fields", "body.lines,201.id", "--detail", "brief"],
      0,
      /body\.lines: Line\[\][\s\S]*201\.id: /,
    ],
    [["schema", "Line", "--raw"], 0, /^components:\n {2}schemas:\n {4}Line:/],
    [["list", "GET", "/products"], 0, /^1 endpoint:/],
    [["list", "--tag", "refunds"], 0, /^1 endpoint:/],
    [["batch", "GET", "/products", "Line", "--no-include-refs"], 0, /Product\{…3\}[\s\S]*Line = /],
    [["check", "GET", "/orders", "--query", "limit=5", "--header", "X-Trace: a=b"], 0, /limit=5[\s\S]*X-Trace: a=b/],
    [["check", "GET", "/orders", "--query", "limit=500"], 1, /query\.limit/],
  ])("runs %j", async (args, code, output) => {
    expect(await onShop(args)).toEqual({ code, stdout: expect.stringMatching(output), stderr: "" });
  });

  it.each([
    [["endpoint", "/nowhere"], 1, /^not_found/],
    [["call", "GET", "/orders"], 1, /^not_allowed.*--allow-calls/],
    [["search", "a", "--limit", "0"], 2, /1 to 50/],
    [["search", "a", "--format", "xml"], 2, /compact, markdown, json/],
    [["list", "--config", "absent.yaml", "--format", "json"], 2, /^\{"error":\{"code":"invalid_config"/],
    [["search", "a", "--limt", "1"], 2, /unknown option .--limt/],
    [["schema"], 2, /missing required argument/],
    [["list", "--config", "absent.yaml"], 2, /absent\.yaml/],
  ])("fails %j on stderr", async (args, code, message) => {
    expect(await onShop(args)).toEqual({ code, stdout: "", stderr: expect.stringMatching(message) });
  });

  it("reads a body from stdin, and prints JSON for scripts", async () => {
    const { stdout } = await onShop(["--format", "json", "check", "POST /orders/o1/refunds", "--body", "@-"], {
      stdin: '{"reason":"late"}',
    });
    expect(JSON.parse(stdout)).toMatchObject({ valid: true, request: { body: '{"reason":"late"}' } });
  });

  it("has help with examples for every command, and a version", async () => {
    const { stdout } = await run(["--help"]);
    for (const name of ["init", "search", "endpoint", "schema", "list", "batch", "check", "call", "response"]) {
      expect(stdout).toMatch(new RegExp(`^ {2}${name} `, "m"));
      expect((await run([name, "--help"])).stdout).toContain(`Examples:\n  openapi-lookup-mcp ${name}`);
    }
    expect((await run(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+/);
    expect(await run([])).toMatchObject({ code: 2, stderr: expect.stringContaining("No spec was given") });
  });

  it("passes on no control character, and no colour to a pipe", async () => {
    const evil = "a\u001b]0;x\u0007\u009b31m\u202eb";
    const operation = {
      summary: evil,
      description: evil,
      tags: [evil],
      parameters: [{ name: evil, in: "query", schema: { enum: [evil] } }],
    };
    const cwd = folderWith({
      "s.json": {
        openapi: "3.0.0",
        info: { title: evil },
        paths: { [`/${evil}`]: { get: { ...operation, operationId: "op" } } },
      },
    });
    for (const args of [
      ["list"],
      ["search", "op"],
      ["endpoint", "op"],
      ["endpoint", "op", "--raw"],
      ["list", "--tag", "x"],
      ["check", "op"],
    ]) {
      const { stdout, stderr } = await run([...args, "--spec", "s.json"], { cwd, env: { FORCE_COLOR: "" } });
      expect((stdout + stderr).replaceAll("\n", "")).toMatch(/^[^\p{Cc}\u202e]+$/u);
    }
  });
});

describe("init", () => {
  it("says what the spec is, and writes an entry that starts from any folder", async () => {
    const cwd = folderWith({ "api/shop.yaml": readFileSync(SHOP, "utf8") });
    expect((await run(["init", "api/shop.yaml", "--format", "markdown"], { cwd })).stdout).toMatch(
      /^Shop \(version 2\.0\): 6 endpoints/,
    );
    const { command, args, env } = JSON.parse(readFileSync(join(cwd, ".mcp.json"), "utf8")).mcpServers["api-spec"];
    const { call } = await connect(args, { command, entry: [], env, cwd: folderWith() });
    expect((await call("get_schema", { name: "Line" })).text).toMatch(/^## Line/);
  });

  it("warns about a spec that it cannot read, and writes TOML too", async () => {
    const cwd = folderWith({ ".codex/config.toml": "# mine\n" });
    expect(await run(["init", "later.yaml"], { cwd })).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/^Warning: .*later\.yaml/),
    });
    expect(readFileSync(join(cwd, ".codex/config.toml"), "utf8")).toMatch(/^# mine\n[\s\S]*mcp_servers/);
  });

  it("writes no entry that could never start, but one that only lacks a variable", async () => {
    const cwd = folderWith();
    expect(await run(["init", SHOP, "--base-url", "shop.test"], { cwd })).toMatchObject({ code: 2 });
    expect(existsSync(join(cwd, ".mcp.json"))).toBe(false);
    expect(await run(["init", SHOP, "--spec-header", `X-Key: $\{LATER}`], { cwd })).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/^Warning: .*LATER/),
    });
  });

  it("offers the project's specs when none is named, and fails on a conflict", async () => {
    const cwd = folderWith({
      "api/shop.yaml": readFileSync(SHOP, "utf8"),
      ".mcp.json": { mcpServers: { "api-spec": { command: "other" } } },
    });
    expect((await run(["init"], { cwd })).stderr).toContain("1. api/shop.yaml");
    expect(await run(["init", "api/shop.yaml"], { cwd })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("--force"),
    });
    expect(existsSync(join(cwd, ".cursor"))).toBe(false);
  });
});
