// A product's own MCP server adds the lookup's tools, as `tickets_search_endpoints` and so on, for its private spec.
import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { createLookup } from "@speclens/openapi-lookup-core";
import { registerTools } from "@speclens/openapi-lookup-mcp";
import { startProduct } from "./product.js";

const product = await startProduct();

// The server that you already have.
const server = new McpServer({ name: "tickets", version: "3.0.0" });
server.registerTool("whoami", { description: "Name the signed-in account." }, () => ({
  content: [{ type: "text", text: "support" }],
}));

// What you add. Leave out `allowCalls`, `baseUrl` and `credentials` if agents should only read the spec.
const lookup = createLookup({
  apis: {
    tickets: {
      spec: `${product.url}/api/v3/openapi.json`,
      headers: { Authorization: `Bearer ${product.token}` },
      baseUrl: `${product.url}/api/v3`,
      credentials: { token: { type: "bearer", token: product.token } },
    },
  },
  allowCalls: "read",
  cacheDir: false,
});
registerTools(server, lookup, { prefix: "tickets_" });

// An agent's side, here in the same process.
const client = new Client({ name: "agent", version: "1.0.0" });
const [agentEnd, serverEnd] = InMemoryTransport.createLinkedPair();
await Promise.all([server.connect(serverEnd), client.connect(agentEnd)]);
console.log((await client.listTools()).tools.map(({ name }) => name).join(", "), "\n");

async function ask(name: string, input: Record<string, unknown>): Promise<string> {
  const { content, isError } = await client.callTool({ name, arguments: input });
  const [{ text }] = content as [{ text: string }];
  console.log(text, "\n");
  assert(!isError && !text.includes(product.token));
  return text;
}

assert.match(await ask("tickets_search_endpoints", { query: "open tickets" }), /^GET \/tickets /m);
assert.match(await ask("tickets_call_read", { path: "GET /tickets" }), /out of paper/);

await client.close();
await lookup.close();
product.close();
