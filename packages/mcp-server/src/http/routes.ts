import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { checkHost, checkOrigin, checkToken, type Refusal } from "./guards.js";
import type { HttpSettings } from "./settings.js";

export const MCP_PATH = "/mcp";
const HEALTH_PATHS = ["/health", "/healthz"];
const NOT_FOUND: Refusal = { status: 404, message: `Not found. MCP is served at ${MCP_PATH}.` };

function sendJson(response: ServerResponse, status: number, body: object, headers?: Refusal["headers"]): void {
  response.writeHead(status, { "content-type": "application/json", "cache-control": "no-store", ...headers });
  response.end(JSON.stringify(body));
}

function sendRefusal(response: ServerResponse, { status, message, headers }: Refusal): void {
  sendJson(response, status, { jsonrpc: "2.0", id: null, error: { code: -32_000, message } }, headers);
}

function answerPreflight({ headers }: IncomingMessage, response: ServerResponse): void {
  response.writeHead(204, {
    "access-control-allow-methods": "POST",
    "access-control-allow-headers": headers["access-control-request-headers"] ?? "",
    "access-control-max-age": "600",
  });
  response.end();
}

/** Passes to `serveMcp` only what has passed every guard, so no stranger's body is ever parsed. */
export function createRoutes(settings: HttpSettings, serveMcp: RequestListener): RequestListener {
  return (request, response) => {
    const { headers, method, url = "" } = request;
    const path = url.replace(/\/?(\?.*)?$/, "");
    // A load balancer's probe has neither the token nor a known Host, and the answer tells it nothing else.
    if (HEALTH_PATHS.includes(path)) return sendJson(response, 200, { status: "ok" });

    const foreign = checkHost(headers, settings) ?? checkOrigin(headers, settings);
    if (foreign) return sendRefusal(response, foreign);
    if (path !== MCP_PATH) return sendRefusal(response, NOT_FOUND);

    if (headers.origin !== undefined && settings.browserOrigins.includes(headers.origin)) {
      response.setHeader("access-control-allow-origin", headers.origin).setHeader("vary", "Origin");
      // A preflight never carries the token.
      if (method === "OPTIONS") return answerPreflight(request, response);
    }
    const unknown = checkToken(headers, settings);
    return unknown ? sendRefusal(response, unknown) : serveMcp(request, response);
  };
}
