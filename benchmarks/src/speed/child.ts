import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../../../packages/mcp-server/dist/bin.js", import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), "lookup-speed-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = (): string => mkdtempSync(join(scratch, "f-"));

export interface Run {
  readonly ms: number;
  /** Over the whole life of the process, so with what it writes to its cache after answering. */
  readonly peakMb: number;
}

/** A Node process that speaks MCP on stdio. A bare client, so that the time measured is the server's. */
export class Child {
  readonly #startedAt = performance.now();
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncIterator<string>;
  #id = 0;

  constructor(args: readonly string[], cache = newFolder()) {
    this.#process = spawn(process.execPath, args, { env: { ...process.env, XDG_CACHE_HOME: cache } });
    this.#process.stderr.resume();
    this.#lines = createInterface(this.#process.stdout)[Symbol.asyncIterator]();
  }

  get elapsedMs(): number {
    return performance.now() - this.#startedAt;
  }

  /** From Linux's accounts of the process; 0 elsewhere, and once it has ended. */
  #peakMb(): number {
    try {
      const status = readFileSync(`/proc/${this.#process.pid}/status`, "utf8");
      return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0) / 1024;
    } catch {
      return 0;
    }
  }

  signal(name: NodeJS.Signals): void {
    this.#process.kill(name);
  }

  async nextLine(): Promise<string> {
    const { done, value } = await this.#lines.next();
    if (done) throw new Error(`${this.#process.spawnargs.join(" ")} ended without answering.`);
    return value;
  }

  async request(method: string, params: object) {
    const id = ++this.#id;
    this.#process.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    for (;;) {
      const message = JSON.parse(await this.nextLine());
      if (message.id === id) return message.result ?? { isError: true, content: [{ text: message.error.message }] };
    }
  }

  /** What a client does before its first call. */
  async greet(): Promise<this> {
    const clientInfo = { name: "benchmark", version: "1" };
    await this.request("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
    this.#process.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", method: "notifications/initialized" })}\n`);
    await this.request("tools/list", {});
    return this;
  }

  /** @throws when the answer is an error, which would be quick for the wrong reason. */
  async call(name: string, input: object): Promise<string> {
    const { isError, content } = await this.request("tools/call", { name, arguments: input });
    if (isError) throw new Error(`${name} ${JSON.stringify(input)}: ${content[0].text}`);
    return content[0].text;
  }

  /** Stops the clock, and then the process. */
  async finish(): Promise<Run> {
    const ms = this.elapsedMs;
    let peakMb = this.#peakMb();
    const watcher = setInterval(() => {
      peakMb = Math.max(peakMb, this.#peakMb());
    }, 5);
    this.#process.kill();
    await once(this.#process, "exit");
    clearInterval(watcher);
    return { ms, peakMb };
  }
}

export async function firstAnswer(args: readonly string[], tool: string, input: object, cache?: string): Promise<Run> {
  const child = await new Child(args, cache).greet();
  await child.call(tool, input);
  return child.finish();
}

/** A fresh Node process that only reads and parses the file. */
export async function floor(file: string): Promise<Run> {
  const script =
    'JSON.parse(require("fs").readFileSync(process.argv[1], "utf8")); console.log(); process.stdin.resume()';
  const child = new Child(["-e", script, file]);
  await child.nextLine();
  return child.finish();
}
