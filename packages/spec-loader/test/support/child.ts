import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

const SOURCE = new URL("../../src/index.ts", import.meta.url).href;
const WORKSPACE = fileURLToPath(new URL("../../../..", import.meta.url));

/** Runs module code in another process, with the package as `loader` and `input` as given. */
export function runChild(code, input = {}, flags = []) {
  const script = `import * as loader from ${JSON.stringify(SOURCE)}; const input = ${JSON.stringify(input)}; ${code}`;
  const child = spawn(process.execPath, [...flags, "--import", "tsx", "--input-type=module", "-e", script], {
    cwd: WORKSPACE,
    stdio: ["ignore", "pipe", "inherit"],
  });
  let stdout = "";
  child.stdout.on("data", (chunk) => (stdout += chunk));
  return new Promise((done) => child.on("close", (exitCode, signal) => done({ exitCode, signal, stdout })));
}
