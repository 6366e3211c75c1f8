import { expect, it } from "vitest";
import { find, indexOf, keysOf, shop } from "./helpers.js";

it.each([
  ["My customer uploaded a photo of a broken vase. Please delete the order.", "DELETE /v1/orders/{id}"],
  ["I deleted an order by mistake, so could you create an order for me?", "POST /v1/orders"],
  ["Show the categories, because we are starting a checkout redesign", "GET /v2/categories"],
  ["My customer wants a refund", "POST /v1/orders/{id}/refunds"],
])("tells the request from its circumstances in %j", async (query, key) =>
  expect((await keysOf(shop, query))[0]).toBe(key),
);

it("has each step of a request that comes after a long story", async () => {
  const story = "I sell pots, pans, cups, plates, forks, knives, spoons, bowls and jugs.";
  const keys = await keysOf(shop, `${story} Can you list the categories? Additionally, upload a photo.`);
  expect(keys.slice(0, 2).sort()).toEqual(["GET /v2/categories", "PUT /v1/customers/{customerId}/photo"]);
});

it("repairs a short word of a long text only by a swap", async () => {
  const notesOf = async (word) =>
    (await find(shop, `I would like to see all of the orders that we have for this ${word} as soon as I can`)).notes;
  expect(await notesOf("paper")).not.toContain('no endpoint mentions "paper"');
  expect(await notesOf("pager")).toContain('no endpoint mentions "pager"');
  expect(await notesOf("ppaer")).toContain('read "ppaer" as "paper"');
});

it.each([
  [
    "a GET that writes",
    "send sms",
    { "POST /chat.postMessage": "Post a message", "GET /sms/send": "Send an SMS" },
    "GET /sms/send",
  ],
  [
    "a POST that reads, by its path",
    "what is the quota",
    { "POST /setQuota": "Use this for the quota", "POST /getQuota": "Use this for the quota" },
    "POST /getQuota",
  ],
  [
    "a count",
    "how many seats are there",
    { "GET /seats": "List seats", "GET /seats/count": "Count seats" },
    "GET /seats/count",
  ],
  ["the noun of a verb", "verify", { "POST /a": "Other", "POST /verifications": "Start" }, "POST /verifications"],
  [
    "the noun of a verb with a prefix",
    "redeploy",
    { "POST /a": "Other", "POST /deployments": "Start" },
    "POST /deployments",
  ],
  [
    "a list at a search path",
    "list projects",
    { "GET /project/{id}": "Get project", "GET /project/search": "Get projects paginated" },
    "GET /project/search",
  ],
  ["a word inside a path word", "volumes", { "GET /a": {}, "GET /bigvolumeclaims": {} }, "GET /bigvolumeclaims"],
])("finds %s", async (_, query, operations, key) =>
  expect((await keysOf(await indexOf(operations), query))[0]).toBe(key),
);

it("does not take `creating` for the subject", async () =>
  expect(await keysOf(shop, "creating photos")).toEqual(["PUT /v1/customers/{customerId}/photo"]));
