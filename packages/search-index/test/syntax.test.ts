import { isLookupError } from "@speclens/openapi-api-model";
import fc from "fast-check";
import { expect, it } from "vitest";
import { find, indexOf, keysOf, shop } from "./helpers.js";

const REFUND = "POST /v1/orders/{id}/refunds";
const PHOTO = "PUT /v1/customers/{customerId}/photo";

it.each([
  ["method:put", [PHOTO]],
  ["method:PUT method:DELETE", ["DELETE /v1/orders/{id}", PHOTO]],
  ["method:PUT,DELETE order", ["DELETE /v1/orders/{id}"]],
  ["tag:order method:POST", ["POST /v1/orders", "POST /v1/orders/{id}"]],
  ['tag:"order refunds"', [REFUND]],
  ["tag:refund", [REFUND]],
  ["tag:customer -method:GET", [PHOTO]],
  ["summary:uploading", [PHOTO]],
  ['summary:"refund an order"', [REFUND]],
  ['path:"/v1/orders"', ["GET /v1/orders", "POST /v1/orders"]],
  ['path:"/v1/customers/{id}/photo"', [PHOTO]],
  ["path:/v2/*", ["GET /v2/categories", "GET /v2/constructors", "POST /v2/checkout"]],
  ["path:/v1/*/photo", [PHOTO]],
  ["path:refunds", [REFUND]],
  ["path:/^.v2.c[ah]/", ["GET /v2/categories", "POST /v2/checkout"]],
  ["/(photo|refunds)$/", [REFUND, PHOTO]],
  ["/^(upload|refund) an?/", [REFUND, PHOTO]],
  ["order +money", [REFUND]],
  ["tag:customer -list -search", [PHOTO]],
  ['"money to the buyer"', [REFUND]],
  ['"buyer to the money"', []],
  ['method:POST tag:order -"update an order"', ["POST /v1/orders"]],
  ["tag:order -an", ["GET /v1/orders"]],
  ["fhoto~", [PHOTO]],
])("%s", async (query, keys) => expect((await keysOf(shop, query)).sort()).toEqual(keys.sort()));

it("lets a boost decide between two words", async () => {
  expect((await keysOf(shop, "photo^3 categories"))[0]).toBe(PHOTO);
  expect((await keysOf(shop, "photo categories^3"))[0]).toBe("GET /v2/categories");
});

it.each([
  "note: refund - as soon as possible",
  "curl -X POST --data x https://shop.test/v1/orders/1/refunds",
  "/v1/orders/{id}/refunds/",
  'refund "unclosed',
  "refund (50%) + tax^",
  "re-fund/refund",
])("reads %j as plain text", async (query) => expect((await keysOf(shop, query))[0]).toBe(REFUND));

it("names the filter that left nothing", async () => {
  expect((await find(shop, "tag:order method:PATCH")).notes).toEqual([
    'no endpoint is left after "method:PATCH": drop or widen it',
  ]);
});

it.each([
  [" ", {}, /query is empty/],
  ["a".repeat(2001), {}, /at most 2000 characters/],
  ["order", { limit: 0 }, /from 1 to 50, not 0/],
  ["order", { limit: 51 }, /from 1 to 50/],
  ["order", { limit: 1.5 }, /whole number/],
  ["/(order/", {}, /regex "\(order" is not valid/],
  ["path:/[a-/", {}, /regex "\[a-" is not valid/],
  [`/${"a".repeat(201)}/`, {}, /longer than 200/],
])("refuses bad input (%#)", async (query, options, message) => {
  await expect(find(shop, query, options)).rejects.toMatchObject({
    code: "invalid_argument",
    message: expect.stringMatching(message),
  });
});

it("ends a regex that would backtrack for ever", async () => {
  expect(await keysOf(await indexOf({ [`GET /${"a".repeat(200)}!`]: "x" }), "path:/(a+)+$/")).toEqual([]);
});

it("answers any text with ordered, finite scores, or refuses it as an invalid argument", async () => {
  const bits = [
    "order",
    "customers",
    " ",
    " ",
    "+",
    "-",
    '"',
    "/",
    "~",
    "^2",
    "^0",
    "tag:",
    "path:",
    "*",
    "(",
    "{",
    "\\",
    "库",
    ",",
    "and",
  ];
  const queries = fc.oneof(
    fc.array(fc.constantFrom(...bits)).map((all) => all.join("")),
    fc.string({ unit: "binary" }),
  );
  const property = fc.asyncProperty(queries, async (query) => {
    const result = await find(shop, query).catch((error) => error);
    if (isLookupError(result)) return void expect(result.code).toBe("invalid_argument");
    const scores = result.hits.map(({ score }) => score);
    expect(scores.every((score) => score > 0 && score <= 1)).toBe(true);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
