import { expect, it } from "vitest";
import { bodyOf, find, indexOf, keysOf, shop } from "./helpers.js";

const numbered = (count, operation) => Object.fromEntries(Array.from({ length: count }, (_, n) => operation(n)));

it("gives all that a line of the answer needs", async () => {
  expect((await find(shop, "parcel missing")).hits).toEqual([
    {
      api: "test",
      key: "POST parcelLost",
      method: "POST",
      path: "parcelLost",
      summary: "A parcel went missing",
      deprecated: false,
      isWebhook: true,
      score: 1,
    },
  ]);
});

it("finds a webhook by what its body says of the event, not by its payload", async () => {
  const requestBody = { description: "An adoption", ...bodyOf({ properties: { breed: {} } }) };
  const index = await indexOf({}, { webhooks: { newPet: { post: { requestBody } } } });
  expect([await keysOf(index, "adoption"), await keysOf(index, "breed")]).toEqual([["POST newPet"], []]);
});

it.each([
  [
    "a rare word beats a common one",
    "widget audit",
    { "GET /a": "Widget", "GET /b": "Widget", "GET /c": "Audit" },
    "GET /c",
  ],
  [
    "a short text beats a long one",
    "widget",
    { "GET /a": "Widget colour history export", "GET /b": "Widget size" },
    "GET /b",
  ],
  [
    "a summary beats a description",
    "audit",
    { "GET /a": { summary: "Trail", description: "An audit" }, "GET /b": "Audit trail" },
    "GET /b",
  ],
  [
    "a current operation beats a deprecated one",
    "list widgets",
    { "GET /a": { summary: "List widgets", deprecated: true }, "GET /b/c": "List widgets" },
    "GET /b/c",
  ],
  [
    "an operation beats its alias",
    "mail",
    { "GET /teams/{id}/mail": "Read mail", "GET /mail": "Read mail" },
    "GET /mail",
  ],
  [
    "an exact summary beats repetition",
    "widget report",
    {
      "GET /widget/report": { summary: "Widget report files", description: "Widget report" },
      "GET /b": "Widget report",
    },
    "GET /b",
  ],
])("%s", async (_, query, operations, key) => expect((await keysOf(await indexOf(operations), query))[0]).toBe(key));

it("leaves out hits far below the best, except for a sentence", async () => {
  const others = numbered(12, (n) => [`GET /a${n}`, { summary: "Other", description: "Other. Has a zone." }]);
  const index = await indexOf({ ...others, "PUT /thermostat": "Set the thermostat of a zone" });
  expect(await find(index, "thermostat zone")).toMatchObject({ hits: [{ key: "PUT /thermostat" }], more: 0 });
  expect(await keysOf(index, "how do I set the thermostat in a zone")).toHaveLength(10);
});

it("counts the hits past the limit, which does not change their order", async () => {
  const index = await indexOf(numbered(70, (n) => [`GET /a${n}`, `Widget ${"part ".repeat(n % 3)}`]));
  const [few, many] = [await find(index, "widget", { limit: 3 }), await find(index, "widget", { limit: 50 })];
  expect([few.more, many.more]).toEqual([67, 20]);
  expect(few.hits).toEqual(many.hits.slice(0, 3));
});

it.each([
  ["refund order", []],
  ["refund zeppelin", ['no endpoint mentions "zeppelin"']],
  ["refund photo", ["no hit has every word"]],
])("notes how the words of %j fared", async (query, notes) => expect((await find(shop, query)).notes).toEqual(notes));

/** A ranker for which one operation of the shop means the same as any query. */
function rankerFor(summary, asked = []) {
  return {
    async compare([index], query) {
      asked.push(query);
      const scores = Float32Array.from({ length: index.size }, (_, at) => +index.passage(at).startsWith(summary));
      return { kind: "ready", scores: [scores] };
    },
  };
}

it("finds by a ranker what no word finds, within the filters", async () => {
  const ranker = rankerFor("Refund an order");
  expect(await keysOf(shop, "reimburse", { ranker })).toEqual(["POST /v1/orders/{id}/refunds"]);
  expect(await keysOf(shop, "reimburse method:GET", { ranker })).toEqual([]);
});

it.each(["gift_wrap", "client.orders.create", "list categories"])(
  "keeps the first hit of %j against a ranker",
  async (query) => {
    expect((await keysOf(shop, query, { ranker: rankerFor("Upload") }))[0]).toBe((await keysOf(shop, query))[0]);
  },
);

it("asks a ranker with the slips repaired and the filters left out", async () => {
  const asked = [];
  await find(shop, "upload phto method:PUT", { ranker: rankerFor("Upload", asked) });
  expect(asked).toEqual(["upload photo"]);
});

it("goes on by words while a ranker is unavailable, and passes on its note", async () => {
  const ranker = { compare: async () => ({ kind: "unavailable", note: "not yet" }) };
  expect(await find(shop, "refund", { ranker })).toEqual({ ...(await find(shop, "refund")), notes: ["not yet"] });
});
