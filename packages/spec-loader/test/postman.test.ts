import { expect, it } from "vitest";
import { loadText } from "./support/index.js";

const collection = (item, more = {}) => ({
  info: { name: "Orders", schema: "https://schema.getpostman.com/json/collection/v2.1.0/collection.json" },
  variable: [{ key: "baseUrl", value: "https://api.shop.test" }],
  item,
  ...more,
});
const keysOf = ({ api }) => api.outline.map(({ key }) => key);

const getOrder = {
  name: "Get an order",
  request: {
    method: "GET",
    url: {
      raw: "{{baseUrl}}/orders/:id?expand=lines",
      host: ["{{baseUrl}}"],
      path: ["orders", ":id"],
      query: [{ key: "expand", value: "lines" }],
    },
  },
};
const createOrder = {
  name: "Create an order",
  request: {
    method: "POST",
    header: [{ key: "Content-Type", value: "application/json" }],
    url: "{{baseUrl}}/orders?notify=true",
    body: { mode: "raw", raw: '{"sku": "A1", "count": 2}', options: { raw: { language: "json" } } },
  },
};

it("reads folders, path variables, queries, bodies, auth and the server", async () => {
  const auth = { type: "bearer", bearer: [{ key: "token", value: "{{token}}" }] };
  const loaded = await loadText(collection([{ name: "orders", item: [getOrder, createOrder] }], { auth }));
  expect(keysOf(loaded)).toEqual(["GET /orders/{id}", "POST /orders"]);
  const get = loaded.api.operation("GET /orders/{id}");
  expect(get).toMatchObject({ summary: "Get an order", tags: ["orders"] });
  expect(get.servers[0].url).toBe("https://api.shop.test");
  expect(get.security[0][0].scheme).toMatchObject({ type: "http", scheme: "bearer" });
  expect(get.parameters.map((parameter) => `${parameter.in} ${parameter.name}`).sort()).toEqual([
    "path id",
    "query expand",
  ]);
  const post = loaded.api.operation("POST /orders");
  expect(post.parameters.map(({ name }) => name)).toContain("notify");
  expect(post.node.value.requestBody.content["application/json"]).toEqual({
    schema: { type: "object", properties: { sku: { type: "string" }, count: { type: "number" } } },
    example: { sku: "A1", count: 2 },
  });
});

it("draws fields from a body with variables, and from saved responses", async () => {
  const request = { method: "PUT", url: "localhost:3000/a", body: { mode: "raw", raw: '{"n": {{n}}, "s": "{{s}}"}' } };
  const response = [
    { code: 200, body: '[{"done": true}]' },
    { code: 404, body: "Gone fishing" },
  ];
  const { node, servers } = (await loadText(collection([{ name: "Put", request, response }]))).api.operation("PUT /a");
  const schemaOf = ({ content }) => content["application/json"].schema;
  expect(servers[0].url).toBe("http://localhost:3000");
  expect(schemaOf(node.value.requestBody).properties).toEqual({ n: {}, s: { type: "string" } });
  expect(schemaOf(node.value.responses[200]).items.properties).toEqual({ done: { type: "boolean" } });
  expect([node.value.responses[404].description, schemaOf(node.value.responses[404])]).toEqual([
    "Not Found",
    undefined,
  ]);
});

it.each([
  ["a bare string", "https://api.shop.test/ping"],
  ["parts without raw", { method: "GET", url: { protocol: "https", host: ["api", "shop", "test"], path: ["ping"] } }],
  ["an undefined variable", { method: "GET", url: "{{host}}/ping" }],
])("reads a request given as %s", async (_, request) => {
  expect(keysOf(await loadText(collection([{ name: "Ping", request }])))).toEqual(["GET /ping"]);
});

it("reads the envelope that Postman's own API returns", async () => {
  expect(keysOf(await loadText({ collection: collection([getOrder]) }))).toEqual(["GET /orders/{id}"]);
});

it("reads a large collection", async () => {
  const items = Array.from({ length: 1500 }, (_, n) => ({ name: `Read ${n}`, request: `{{baseUrl}}/r${n}/:id` }));
  expect(keysOf(await loadText(collection(items)))).toEqual(items.map((_, n) => `GET /r${n}/{id}`));
});

it("asks for a newer export of a version 1 collection", async () => {
  await expect(loadText({ name: "Old", order: [], requests: [] })).rejects.toThrow("export it as 2.1");
});
