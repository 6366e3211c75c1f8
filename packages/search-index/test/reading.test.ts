import { describe, expect, it } from "vitest";
import { find, indexOf, keysOf, shop } from "./helpers.js";

describe("the first hit", () => {
  it.each([
    ["filler words", "could you please show me all of the customers", "GET /v1/customers"],
    ["a gerund", "creating orders", "POST /v1/orders"],
    ["a past tense", "refunded order", "POST /v1/orders/{id}/refunds"],
    ["a singular for a plural in -ies", "category", "GET /v2/categories"],
    ["an operationId", "updateOrder", "POST /v1/orders/{id}"],
    ["an operationId in another case", "delete_order", "DELETE /v1/orders/{id}"],
    ["an SDK call", "client.orders.create", "POST /v1/orders"],
    ["an abbreviation", "categ", "GET /v2/categories"],
    ["a synonym", "remove order", "DELETE /v1/orders/{id}"],
    ["words that a path runs together", "shipping labels", "GET /v1/shippinglabels"],
    ["words that the query runs together", "customeraddresses", "GET /v1/customers/{customerId}/addresses"],
    ["one word written as two", "check out", "POST /v2/checkout"],
    ["a plural, for the list", "get orders", "GET /v1/orders"],
    ["a singular, for the item", "fetch order", "GET /v1/orders/{id}"],
    ["an update that is a POST", "change order", "POST /v1/orders/{id}"],
    ["a method in capitals", "DELETE v1", "DELETE /v1/orders/{id}"],
    ["a property name", "giftWrap", "POST /v1/orders"],
    ["a property's description", "coloured paper", "POST /v1/orders"],
    ["the description", "money back", "POST /v1/orders/{id}/refunds"],
    ["a member of Object.prototype", "constructor", "GET /v2/constructors"],
    ["a concrete path", "DELETE /v1/orders/42", "DELETE /v1/orders/{id}"],
    ["a literal path, over a template", "/v1/orders/latest", "GET /v1/orders/latest"],
    ["a URL with a base path", "https://shop.test/api/v1/orders/7/refunds?x=1", "POST /v1/orders/{id}/refunds"],
  ])("is right for %s", async (_, query, key) => expect((await keysOf(shop, query))[0]).toBe(key));

  it("follows the summary's verb in an API that writes with GET", async () => {
    const index = await indexOf({ "GET /note.a": "Returns a note", "GET /note.b": "Deletes a note" });
    expect((await keysOf(index, "erase note"))[0]).toBe("GET /note.b");
  });
});

describe("a word that the spec lacks", () => {
  it.each([
    ["list custoemrs", "custoemrs", "customers", "GET /v1/customers"],
    ["upload phto", "phto", "photo", "PUT /v1/customers/{customerId}/photo"],
    ["list kustomers", "kustomers", "customers", "GET /v1/customers"],
    ["delte order", "delte", "delete", "DELETE /v1/orders/{id}"],
  ])("is repaired in %j", async (query, written, read, key) => {
    const { hits, notes } = await find(shop, query);
    expect([hits[0].key, notes]).toEqual([key, [`read "${written}" as "${read}"`]]);
  });

  it("is not turned into another short word", async () => {
    expect(await find(shop, "honey")).toEqual({
      hits: [],
      more: 0,
      hasUnknownWord: true,
      notes: ['no endpoint mentions "honey"'],
    });
  });

  it.each(["toString", "__proto__", "constructor"])("may be %s, like any other", async (query) => {
    expect(await keysOf(await indexOf({ "GET /a": "Widget" }), query)).toEqual([]);
    expect(await keysOf(await indexOf({ "GET /a": "Widget", "GET /b": query }), query)).toEqual(["GET /b"]);
  });
});

describe("other languages", async () => {
  const index = await indexOf({
    "GET /zh": "查询仓库库存数量",
    "GET /ja": "会議室の予約を取り消す",
    "GET /ko": "주문을 취소합니다",
    "GET /fr": "Télécharger le relevé",
    "GET /de": "Straße ändern",
    "GET /ru": "Получить список заказов",
  });

  it.each([
    ["库存", "GET /zh"],
    ["仓", "GET /zh"],
    ["予約", "GET /ja"],
    ["주문", "GET /ko"],
    ["telecharger", "GET /fr"],
    ["RELEVÉ", "GET /fr"],
    ["releve\u0301", "GET /fr"],
    ["strasse", "GET /de"],
    ["список", "GET /ru"],
    ["спиоск", "GET /ru"],
  ])("finds %s", async (query, key) => expect(await keysOf(index, query)).toEqual([key]));
});

describe("a sentence", () => {
  it("gets an endpoint for each clause", async () => {
    const keys = await keysOf(shop, "Create an order, upload a photo and then list the categories", { limit: 3 });
    expect(keys.sort()).toEqual(["GET /v2/categories", "POST /v1/orders", "PUT /v1/customers/{customerId}/photo"]);
  });

  it("gets the search that turns a name into an id", async () => {
    expect(await keysOf(shop, "What are the addresses of Ada Lovelace?", { limit: 2 })).toEqual([
      "GET /v1/customers/{customerId}/addresses",
      "GET /v1/customers/search",
    ]);
  });

  it("gets the list that supplies the id", async () => {
    expect(await keysOf(shop, "I would like to upload a photo for one of them")).toContain("GET /v1/customers");
  });

  it("may quote a value that the spec lacks", async () => {
    expect((await keysOf(shop, 'create an order with the note "ring twice" for me'))[0]).toBe("POST /v1/orders");
  });
});
