import type { Lookup } from "@speclens/openapi-lookup-core";
import { createTools, type ToolOptions } from "./toolset.js";

/** The `McpServer` of the MCP SDK, version 1 or 2. */
export interface ToolRegistry {
  registerTool(name: string, config: never, handler: never): unknown;
}

interface Extra {
  readonly signal?: AbortSignal;
  readonly mcpReq?: { readonly signal?: AbortSignal };
}

/** Adds the lookup's tools to a server of your own. */
export function registerTools(server: ToolRegistry, lookup: Lookup, options: ToolOptions = {}): void {
  for (const { name, description, zodSchema, annotations, call } of createTools(lookup, options)) {
    const handler = (input: unknown, extra: Extra) => call(input, { signal: extra.signal ?? extra.mcpReq?.signal });
    // The two versions' generic signatures have no common type.
    server.registerTool(name, { description, inputSchema: zodSchema, annotations } as never, handler as never);
  }
}
