import type { RequestListener, ServerResponse } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, Server, type Tool } from "@modelcontextprotocol/server";
import type { Lookup } from "@speclens/openapi-lookup-core";
import { SERVER_INFO } from "../identity.js";
import { progressSender } from "../progress.js";
import { INSTRUCTIONS } from "../tools/index.js";
import { callByName, createTools, listingOf } from "../toolset.js";

/** Far more than a model writes as the arguments of one call. */
const maxRequestBodySize = 4 * 2 ** 20;

/** Serves each request, of either protocol generation, from an MCP server of its own. They share the lookup. */
export function createMcpEndpoint(lookup: Lookup): RequestListener {
  const tools = createTools(lookup);
  const listing = listingOf(tools) as Tool[];

  function createServer(response: ServerResponse): Server {
    const server = new Server(SERVER_INFO, { capabilities: { tools: {} }, instructions: INSTRUCTIONS });
    server.setRequestHandler("tools/list", () => ({ tools: listing }));
    server.setRequestHandler("tools/call", ({ params }, { mcpReq: { signal, notify } }) => {
      const onProgress = progressSender(params._meta?.progressToken, notify);
      return callByName(tools, params.name, params.arguments, { signal, onProgress });
    });
    // Hanging up cancels the call. The SDK learns of it through a cloned Request's signal, which Node may collect.
    response.once("close", () => server.close().catch(() => {}));
    return server;
  }

  return (request, response) => {
    const handler = createMcpHandler(() => createServer(response), { maxRequestBodySize });
    return toNodeHandler(handler, { maxRequestBodySize })(request, response);
  };
}
