// Stands in for your product in the examples: a ticket API on loopback whose spec, too, needs a token.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const responses = { 200: { description: "OK" } };
const id = { name: "id", in: "path", required: true, schema: { type: "integer" } };

const ROUTES: Record<string, object> = {
  "GET /api/v3/openapi.json": {
    openapi: "3.1.0",
    info: { title: "Tickets", version: "3" },
    servers: [{ url: "/api/v3" }],
    security: [{ token: [] }],
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    paths: {
      "/tickets": { get: { summary: "List open tickets", responses } },
      "/tickets/{id}/close": { post: { summary: "Close a ticket", parameters: [id], responses } },
    },
  },
  "GET /api/v3/tickets": [{ id: 7, title: "The printer is out of paper" }],
};

export async function startProduct() {
  const token = randomUUID();
  const server = createServer(({ method, url, headers }, response) => {
    const body = ROUTES[`${method} ${url}`];
    if (headers.authorization !== `Bearer ${token}`) response.writeHead(401).end();
    else if (body === undefined) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, token, close: () => server.close() };
}
