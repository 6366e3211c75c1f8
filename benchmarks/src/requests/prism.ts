import { realpathSync } from "node:fs";
import { createRequire } from "node:module";

interface PrismHttp {
  getHttpOperationsFromSpec(document: unknown): Promise<object[]>;
}

interface PrismServer {
  createServer(
    operations: object[],
    options: object,
  ): { listen(port: number, host: string): Promise<string>; close(): Promise<void> };
}

// The server that `prism mock` starts, from the CLI's own dependencies: a process for each spec would take minutes.
const cli = realpathSync(new URL("../../node_modules/@stoplight/prism-cli/package.json", import.meta.url));
const fromCli = createRequire(cli);

/** Prism on loopback. It answers 204 exactly when it finds the route and accepts the credentials and the request. */
export async function startPrism(document: unknown): Promise<{ url: string; close(): Promise<void> }> {
  const { getHttpOperationsFromSpec } = fromCli("@stoplight/prism-http") as PrismHttp;
  const { createServer } = fromCli("@stoplight/prism-http-server") as PrismServer;
  const { createLogger } = fromCli("@stoplight/prism-core") as { createLogger(name: string, options: object): unknown };
  // Prism would answer a bad request with the spec's own error example, and would send the spec's callbacks.
  const operations = (await getHttpOperationsFromSpec(structuredClone(document))).map((operation) => ({
    ...operation,
    responses: [{ code: "204", contents: [], headers: [] }],
    callbacks: [],
  }));
  const server = createServer(operations, {
    cors: false,
    config: { isProxy: false, validateRequest: true, checkSecurity: true, errors: false, mock: { dynamic: false } },
    components: { logger: createLogger("prism", { level: "silent" }) },
  });
  return { url: await server.listen(0, "127.0.0.1"), close: () => server.close() };
}
