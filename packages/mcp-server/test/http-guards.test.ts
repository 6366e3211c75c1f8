import { describe, expect, it } from "vitest";
import { settleHttp } from "../src/http/settings.js";
import { PING, send, serve } from "./http-fixtures.js";

const env = { OPENAPI_HTTP_TOKEN: "s3cret\n" };
const authorization = "Bearer s3cret";

describe("on loopback", () => {
  const flags = { publicHost: ["MCP.example.test:443"], browserOrigin: ["https://app.example.test/"] };

  it.each([
    [{}, 200],
    [{ host: "localhost:9999" }, 200],
    [{ host: "[::1]:9999" }, 200],
    [{ host: "mcp.example.test" }, 200],
    [{ host: "other.example.test" }, 403],
    [{ host: "127.0.0.1.example.test" }, 403],
    [{ host: "example.test@localhost" }, 403],
    [{ host: "192.0.2.1" }, 403],
    [{ origin: "http://localhost:5173" }, 200],
    [{ origin: "https://app.example.test" }, 200],
    [{ origin: "http://app.example.test" }, 403],
    [{ origin: "https://app.example.test:8443" }, 403],
    [{ origin: "http://localhost.example.test" }, 403],
    [{ origin: "null" }, 403],
  ])("answers %j with %i", async (headers, status) => {
    expect((await send((await serve({ flags })).url, { headers })).status).toBe(status);
  });

  it("lets only a named origin's pages read answers, and asks no token of a preflight", async () => {
    const { url } = await serve({ flags, env });
    const preflight = (origin) =>
      send(url, { method: "OPTIONS", headers: { origin, "access-control-request-headers": "authorization" } });
    const allowed = { "access-control-allow-origin": "https://app.example.test" };
    expect(await preflight("https://app.example.test")).toMatchObject({
      status: 204,
      headers: { ...allowed, "access-control-allow-headers": "authorization" },
    });
    expect((await preflight("http://localhost:5173")).headers).not.toHaveProperty("access-control-allow-origin");
    const headers = { origin: "https://app.example.test", authorization };
    expect(await send(url, { headers })).toMatchObject({ status: 200, headers: allowed });
  });
});

describe("on every address", () => {
  const flags = { host: "0.0.0.0" };

  it.each([
    [{ authorization }, 200],
    [{ authorization: "bearer s3cret" }, 200],
    [{ authorization, host: "192.0.2.1:8080" }, 200],
    [{ authorization, host: "other.example.test" }, 403],
    [{ authorization, origin: "http://192.0.2.1" }, 403],
    [{}, 401],
    [{ authorization: "Bearer s3cre" }, 401],
    [{ authorization: "Bearer s3cret2" }, 401],
    [{ authorization: "Basic s3cret" }, 401],
  ])("answers %j with %i", async (headers, status) => {
    const response = await send((await serve({ flags, env })).url, { headers });
    expect(response.status).toBe(status);
    expect(response.body).not.toContain("s3cret");
    expect(response.headers["www-authenticate"]?.split(" ")[0]).toBe(status === 401 ? "Bearer" : undefined);
  });

  it.each(["/health", "/healthz", "/health?probe=1"])("answers %s without a token or a known Host", async (path) => {
    const url = new URL(path, (await serve({ flags, env })).url);
    const response = await send(url, { method: "GET", headers: { host: "probe.example.test" } });
    expect(response).toMatchObject({ status: 200, body: '{"status":"ok"}' });
  });
});

it.each([
  ["a body of 3 MiB", "/mcp", { body: PING.padEnd(3 * 2 ** 20) }, 200],
  ["a trailing slash", "/mcp/", {}, 200],
  ["a declared body over 4 MiB", "/mcp", { headers: { "content-length": 4 * 2 ** 20 + 1 } }, 413],
  ["a chunked one", "/mcp", { headers: { "transfer-encoding": "chunked" }, body: PING.padEnd(4 * 2 ** 20 + 1) }, 413],
  ["broken JSON", "/mcp", { body: "{" }, 400],
  ["a form", "/mcp", { headers: { "content-type": "text/plain" } }, 415],
  ["a standing stream", "/mcp", { method: "GET" }, 405],
  ["another path", "/sse", {}, 404],
])("answers %s, and goes on serving", async (_, path, request, status) => {
  const { url } = await serve();
  expect((await send(new URL(path, url), request)).status).toBe(status);
  expect((await send(url)).status).toBe(200);
});

describe("settings", () => {
  it.each([
    [undefined, "127.0.0.1"],
    ["LOCALHOST", "localhost"],
    ["::1", "[::1]"],
    ["[::1]", "[::1]"],
  ])("need no token on %s", (host, expected) => {
    expect(settleHttp({ http: 0, host }, {})).toMatchObject({ host: expected, token: undefined });
  });

  it.each([
    [{ host: "0.0.0.0" }, {}, "set OPENAPI_HTTP_TOKEN"],
    [{ host: "::" }, { OPENAPI_HTTP_TOKEN: " " }, "set OPENAPI_HTTP_TOKEN"],
    [{ host: "127.example.test" }, {}, "set OPENAPI_HTTP_TOKEN"],
    [{}, { OPENAPI_HTTP_TOKEN: "a\nb" }, "one line"],
    [{ host: "" }, {}, "--host takes a host name"],
    [{ host: "localhost:80" }, {}, "--host takes no port"],
    [{ http: 65_536 }, {}, "0 to 65535"],
    [{ publicHost: ["https://mcp.example.test"] }, {}, "--public-host takes a host name"],
    [{ publicHost: ["*.example.test"] }, {}, "--public-host takes a host name"],
    [{ browserOrigin: ["*"] }, {}, "--browser-origin takes one origin"],
    [{ browserOrigin: ["localhost:5173"] }, {}, "--browser-origin takes one origin"],
  ])("refuse %j with %j", (flags, variables, message) => {
    expect(() => settleHttp({ http: 0, ...flags }, variables)).toThrow(message);
  });
});
