import type { Lookup } from "@speclens/openapi-lookup-core";
import { startHttpServer } from "./server.js";
import { type HttpFlags, settleHttp } from "./settings.js";

/** Serves until a signal arrives. */
export async function serveHttp(lookup: Lookup, flags: HttpFlags, log: (line: string) => void): Promise<void> {
  const settings = settleHttp(flags, process.env);
  const server = await startHttpServer(lookup, settings);
  // The listeners stay: npm and npx pass on a Ctrl+C that this process has already had from the terminal.
  const signalled = new Promise((stop) => process.on("SIGTERM", stop).on("SIGINT", stop));
  log(`Listening on ${server.url}${settings.token === undefined ? "" : " (bearer token required)"}`);
  await signalled;
  await server.close();
}
