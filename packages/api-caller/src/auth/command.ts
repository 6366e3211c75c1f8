import { execFile } from "node:child_process";
import { LookupError } from "@speclens/openapi-api-model";
import type { CommandCredential } from "../settings.js";

const DEFAULT_TTL_SECONDS = 300;
const MAX_OUTPUT_BYTES = 64 * 1024;

/** Neither the command nor its output is ever repeated: both may hold a secret. */
const failure = (what: string) =>
  new LookupError("invoke_error", `The credential's command ${what}. The user can run it in a terminal to see why.`);

export function runTokenCommand({ command, ttlSeconds = DEFAULT_TTL_SECONDS }: CommandCredential, timeoutMs: number) {
  const [program = "", ...args] = typeof command === "string" ? [command] : command;
  const options = {
    shell: typeof command === "string",
    timeout: timeoutMs,
    maxBuffer: MAX_OUTPUT_BYTES,
    windowsHide: true,
  };
  return new Promise<{ value: string; seconds: number }>((resolve, reject) => {
    const child = execFile(program, args, options, (error, stdout) => {
      const value = stdout.trim();
      if (error?.code === "ENOENT") reject(failure("was not found"));
      else if (error) reject(failure(error.killed ? "did not finish" : `failed (exit code ${error.code})`));
      else if (value === "" || value.includes("\n"))
        reject(failure("must print a token on one line, and nothing else"));
      else resolve({ value, seconds: ttlSeconds });
    });
    child.stdin?.end();
  });
}
