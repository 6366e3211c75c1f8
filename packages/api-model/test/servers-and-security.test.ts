import { describe, expect, it } from "vitest";
import { apiFromDocument } from "../src/index.js";

const urls = ({ servers }) => servers.map(({ url }) => url);
const at = (url) => ({ servers: [{ url }] });

describe("servers", () => {
  it.each([
    [{}, [], ["http://docs.test:81"]],
    [at("https://a.test/v1/"), ["https://a.test/v1"], ["https://a.test/v1"]],
    [at("/v1/{tenant}"), ["/v1/{tenant}"], ["http://docs.test:81/v1/{tenant}"]],
    [at("v1.0"), ["v1.0"], ["http://docs.test:81/specs/v1.0"]],
    [at("//a.test/"), ["https://a.test"], ["http://a.test"]],
    [at("a.test/v1"), ["https://a.test/v1"], ["https://a.test/v1"]],
    [at("localhost:3000"), ["http://localhost:3000"], ["http://localhost:3000"]],
    [at("{scheme}://{host}"), ["{scheme}://{host}"], ["{scheme}://{host}"]],
    [{ servers: [null, "https://a.test"] }, ["https://a.test"], ["https://a.test"]],
    [{ host: "a.test", basePath: "v1/" }, ["https://a.test/v1"], ["http://a.test/v1"]],
    [{ basePath: "/v1" }, ["/v1"], ["http://docs.test:81/v1"]],
    [
      { host: "a.test", schemes: ["http", "https"] },
      ["https://a.test", "http://a.test"],
      ["https://a.test", "http://a.test"],
    ],
  ])("reads %j as %j from a file and as %j from a URL", (document, local, remote) => {
    expect(urls(apiFromDocument(document, "file:///api.json"))).toEqual(local);
    expect(urls(apiFromDocument(document, "http://docs.test:81/specs/api.json?token=hush"))).toEqual(remote);
  });

  it("takes the nearest list that is not empty", () => {
    const paths = { "/a": { ...at("/path"), get: at("/own"), put: { servers: [] } }, "/b": { get: {} } };
    const api = apiFromDocument({ ...at("/root"), paths });
    expect(["GET /a", "PUT /a", "GET /b"].flatMap((key) => urls(api.operation(key)))).toEqual([
      "/own",
      "/path",
      "/root",
    ]);
  });

  it("takes a Swagger 2 operation's own schemes", () => {
    const api = apiFromDocument({ host: "a.test", schemes: ["https"], paths: { "/a": { get: { schemes: ["wss"] } } } });
    expect(urls(api.operation("GET /a"))).toEqual(["wss://a.test"]);
  });

  it("reads variables, numbers and empty defaults included", () => {
    const variables = { port: { default: 443, enum: [443, "80"] }, base: { default: "" } };
    expect(
      apiFromDocument({ servers: [{ url: "https://a.test:{port}{base}", variables }] }).servers[0].variables,
    ).toEqual([
      { name: "port", default: "443", enum: ["443", "80"] },
      { name: "base", default: "", enum: undefined },
    ]);
  });
});

describe("security", () => {
  const flows = [{ name: "clientCredentials", tokenUrl: "/token" }];

  it.each([
    [
      { type: "http", scheme: "Bearer", bearerFormat: "JWT" },
      { type: "http", scheme: "bearer", bearerFormat: "JWT" },
    ],
    [{ type: "basic" }, { type: "http", scheme: "basic" }],
    [
      { type: "apiKey", in: "cookie", name: "sid" },
      { type: "apiKey", in: "cookie", parameterName: "sid" },
    ],
    [
      { type: "oauth2", flows: { clientCredentials: { tokenUrl: "/token" }, "x-a": {} } },
      { type: "oauth2", flows },
    ],
    [
      { type: "oauth2", flow: "application", tokenUrl: "/token" },
      { type: "oauth2", flows },
    ],
    [
      { type: "openIdConnect", openIdConnectUrl: "/oidc" },
      { type: "openIdConnect", url: "/oidc" },
    ],
    [{ type: "mutualTLS" }, { type: "mutualTLS" }],
    [{ type: "magic" }, { type: "unknown" }],
  ])("reads the scheme %j", (s, wanted) => {
    for (const document of [{ components: { securitySchemes: { s } } }, { securityDefinitions: { s } }]) {
      expect(apiFromDocument(document).securitySchemes).toMatchObject([{ name: "s", ...wanted }]);
    }
  });

  it.each([
    [undefined, [["key:apiKey"]]],
    [[], []],
    [[{}], []],
    [
      [{}, { key: [] }],
      [[], ["key:apiKey"]],
    ],
    [[{ key: null, other: ["read", "write"] }], [["key:apiKey", "other:unknown read write"]]],
  ])("reads the requirement %j as %j", (security, wanted) => {
    const root = { security: [{ key: [] }], securityDefinitions: { key: { type: "apiKey" } } };
    const operation = apiFromDocument({ ...root, paths: { "/a": { get: { security } } } }).operation("GET /a");
    const spell = ({ scheme, scopes }) => [`${scheme.name}:${scheme.type}`, ...scopes].join(" ");
    expect(operation.security.map((together) => together.map(spell))).toEqual(wanted);
  });
});
