import { homedir } from "node:os";
import { resolve } from "node:path";
import { chooseClients } from "./clients.js";
import { writeConfigFiles } from "./config-file.js";
import { InitError } from "./init-error.js";
import { findLauncher } from "./launcher.js";
import { planChanges } from "./plan.js";
import { report } from "./report.js";
import { serverSettings } from "./server-settings.js";
import type { Host, InitOptions, InitResult } from "./types.js";

/** What every client accepts, since they build tool names from it. */
const SERVER_NAME = /^[A-Za-z\d][\w-]*$/;

/**
 * Registers the server in MCP clients' configuration files.
 * @throws InitError with no file changed.
 */
export async function init(options: InitOptions): Promise<InitResult> {
  const { name = "api-spec", force = false, dryRun = false } = options;
  const { env = process.env, home = homedir(), platform = process.platform } = options;
  const host: Host = { cwd: resolve(options.cwd), env, home, platform };
  if (!SERVER_NAME.test(name)) {
    throw new InitError(`${JSON.stringify(name)} cannot name a server. Use letters and digits, joined by "-" or "_".`);
  }
  const clients = chooseClients(options.clients ?? [], host);
  const launcher = findLauncher(resolve(host.cwd, options.binPath));
  const server = { name, launcher, settings: serverSettings(options, host) };

  const changes = await planChanges(clients, server, host, force);
  if (!dryRun) await writeConfigFiles(new Set(changes.map(({ file }) => file)));
  return {
    files: changes.map(({ client, action }) => ({ client: client.name, path: client.file(host), action })),
    text: report(changes, server, host, dryRun),
  };
}
