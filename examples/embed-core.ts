// Uses the library on three specs: a file, a URL that a custom fetch downloads, and a document in memory.
import assert from "node:assert/strict";
import { createLookup, isLookupError } from "@speclens/openapi-lookup-core";
import { startProduct } from "./product.js";

const product = await startProduct();

const lookup = createLookup({
  apis: {
    shop: new URL("shop.yaml", import.meta.url),
    tickets: {
      spec: `${product.url}/api/v3/openapi.json`,
      // Your own fetch can sign, trace or route requests.
      fetch(url, init) {
        const headers = new Headers(init?.headers);
        headers.set("authorization", `Bearer ${product.token}`);
        return fetch(url, { ...init, headers });
      },
    },
    clock: {
      openapi: "3.1.0",
      info: { title: "Clock", version: "1" },
      paths: { "/time": { get: { summary: "Get the time", responses: { 200: { description: "OK" } } } } },
    },
  },
  cacheDir: false,
});

// One search covers them all. Every result has typed data and a `text` for a model.
const [best] = (await lookup.search("refund an order")).hits;
assert.equal(best?.key, "[shop] POST /orders/{id}/refunds");
console.log((await lookup.endpoint(best.key)).text, "\n");

assert.equal((await lookup.search("close a ticket")).hits[0]?.key, "[tickets] POST /tickets/{id}/close");
assert.equal((await lookup.search("time")).hits[0]?.key, "[clock] GET /time");

// A check sends nothing.
const checked = await lookup.check({ path: "[shop] POST /orders/o_1/refunds", body: { reason: "lost" } });
assert.equal(checked.valid, false);
console.log(checked.text, "\n");

// A mistake is a LookupError that names the nearest choices.
const error = await lookup.schema("Ordr").catch((thrown: unknown) => thrown);
assert(isLookupError(error));
console.log(`${error.code}: ${error.message}`);

await lookup.close();
product.close();
