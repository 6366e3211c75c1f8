import { once } from "node:events";
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import * as v2 from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { createLookup } from "@speclens/openapi-lookup-core";
import { onTestFinished } from "vitest";
import { startHttpServer } from "../src/http/server.js";
import { settleHttp } from "../src/http/settings.js";

export const SHOP = fileURLToPath(new URL("../../../examples/shop.yaml", import.meta.url));
const INFO = { name: "test", version: "1" };

export async function serve({ flags = {}, env = {}, ...options } = {}) {
  const lookup = createLookup({ apis: [SHOP], cacheDir: false, ...options });
  const server = await startHttpServer(lookup, settleHttp({ http: 0, ...flags }, env));
  onTestFinished(() => server.close(0).then(() => lookup.close()));
  return { ...server, url: server.url.replace("0.0.0.0", "127.0.0.1"), lookup };
}

/** A loopback API that leaves its requests for the test to answer. */
export async function heldApi() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const nextResponse = async () => (await once(server, "request"))[1];
  return { url: `http://127.0.0.1:${server.address().port}`, nextResponse };
}

async function connected(client, transport, call) {
  await client.connect(transport);
  onTestFinished(() => client.close());
  return { client, transport, call };
}

/** A client of each protocol generation, with one way to call a tool. */
export const CLIENTS = {
  "2025-11-25"(url, headers = {}) {
    const client = new Client(INFO);
    const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
    return connected(client, transport, (name, input, options) =>
      client.callTool({ name, arguments: input }, undefined, options),
    );
  },
  "2026-07-28"(url, headers = {}) {
    const client = new v2.Client(INFO, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
    const transport = new v2.StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
    return connected(client, transport, (name, input, options) => client.callTool({ name, arguments: input }, options));
  },
};

export const PING = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });

/** Unlike `fetch`, this can set Host. */
export async function send(url, { method = "POST", headers = {}, body = method === "POST" ? PING : undefined } = {}) {
  const defaults = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const sent = request(url, { method, headers: { ...defaults, ...headers }, agent: false }).end(body);
  const [response] = await once(sent, "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}
