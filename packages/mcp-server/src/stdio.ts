import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import type { Lookup } from "@speclens/openapi-lookup-core";
import { SERVER_INFO } from "./identity.js";
import { progressSender } from "./progress.js";
import { INSTRUCTIONS } from "./tools/index.js";
import { callByName, createTools, listingOf } from "./toolset.js";

/** Serves until the client closes stdin or a signal arrives. */
export async function serveStdio(lookup: Lookup): Promise<void> {
  const tools = createTools(lookup);
  const running = new Set<Promise<unknown>>();
  const server = new Server(SERVER_INFO, { capabilities: { tools: {} }, instructions: INSTRUCTIONS });

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listingOf(tools) }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal, sendNotification }) => {
    const onProgress = progressSender(params._meta?.progressToken, sendNotification);
    const result = callByName(tools, params.name, params.arguments, { signal, onProgress });
    running.add(result);
    return result.finally(() => running.delete(result));
  });

  await server.connect(new StdioServerTransport());
  await new Promise<void>((stop) => {
    // A script may write its requests and close stdin at once, and still wants the answers.
    process.stdin.once("end", () => setImmediate(() => Promise.allSettled(running).then(() => setImmediate(stop))));
    process.stdout.on("error", () => stop());
    process.once("SIGTERM", stop).once("SIGINT", stop);
  });
  await server.close();
}
