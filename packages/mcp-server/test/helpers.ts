import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../dist/bin.js", import.meta.url));
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SHOP = join(ROOT, "examples/shop.yaml");

export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "lookup-bin-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  }
  return folder;
}

const environment = (env) => ({ PATH: process.env.PATH, HOME: folderWith(), XDG_CACHE_HOME: folderWith(), ...env });

/** The built bin, behind the SDK's client. */
export async function connect(args, { cwd, env, command = process.execPath, entry = [BIN] } = {}) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command, args: [...entry, ...args], cwd, env: environment(env) }));
  onTestFinished(() => client.close());
  const call = async (name, input = {}, options = {}) => {
    const { content, isError = false } = await client.callTool({ name, arguments: input }, undefined, options);
    return { text: content[0].text, isError };
  };
  return { client, call };
}

/** The built bin, as a command. */
export function run(args, { cwd, env, stdin = "" } = {}) {
  return new Promise((resolve) => {
    const done = (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr });
    execFile(process.execPath, [BIN, ...args], { cwd, env: environment(env) }, done).stdin.end(stdin);
  });
}
