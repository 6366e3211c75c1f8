import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { failureOf, folderWith, open, specOf, write } from "./helpers.js";

const schemas = { components: { schemas: { Error: { type: "string" } } } };
const billing = specOf("Billing", { "GET /invoices": "List invoices", "GET /health": "Check health" }, schemas);
const mail = specOf("Mail", { "POST /messages": "Send a message", "GET /health": "Check health" }, schemas);

describe("several APIs", () => {
  const lookupOf = (more = {}) => open({ apis: { billing, mail, ...more }, cwd: folderWith() });

  it("searches all or one, and prints keys that every lookup accepts", async () => {
    const lookup = lookupOf();
    const { hits, text } = await lookup.search("health");
    expect(hits.map(({ key }) => key).sort()).toEqual(["[billing] GET /health", "[mail] GET /health"]);
    expect((await lookup.endpoint(text.split("\n")[0])).keys).toEqual([hits[0].key]);
    expect((await lookup.search("health", { api: "MAIL" })).hits).toHaveLength(1);
    expect((await lookup.batch(["[mail] Error", "GET /invoices"])).text).toMatch(
      /^\[mail\] Error = string\n\n\[billing\] GET \/invoices/,
    );
  });

  it("finds an address that one API has, and lists those that several have", async () => {
    const lookup = lookupOf();
    expect((await lookup.endpoint("/messages")).api).toBe("mail");
    await expect(lookup.endpoint("GET /health")).rejects.toThrow("[billing] GET /health, [mail] GET /health");
    await expect(lookup.schema("Error")).rejects.toMatchObject({ code: "ambiguous" });
    await expect(lookup.endpoint("/health", { api: "biling" })).rejects.toThrow("APIs: billing, mail");
    await expect(lookup.endpoint("[mail] /health", { api: "billing" })).rejects.toThrow("another API");
  });

  it("lists the APIs first, and filters across them", async () => {
    const lookup = lookupOf();
    expect((await lookup.list()).text).toMatch(
      /^2 APIs:\n\[billing\] Billing \(version 1\): 2 endpoints, 1 schema\n\[mail\] Mail/,
    );
    expect((await lookup.list({ api: "mail" })).text).toContain("[mail] POST /messages");
    expect((await lookup.list({ patterns: ["health"] })).text.match(/GET \/health/g)).toHaveLength(2);
    await expect(lookup.list({ raw: true })).rejects.toThrow("Name one API");
  });

  it("works on beside a broken API, and says so", async () => {
    const lookup = lookupOf({ gone: "gone.yaml" });
    expect((await lookup.search("invoices")).text).toMatch(
      /^\[billing\] GET \/invoices[\s\S]*Warning: \[gone\] .*gone\.yaml/,
    );
    expect((await lookup.list()).text).toContain("[gone] not loaded");
    expect((await lookup.search("invoices", { api: "billing" })).text).not.toContain("Warning");
    expect(await failureOf(lookup, lookup.list({ api: "gone" }))).toMatch(/^load_failed: \[gone\]/);
  });

  it("waits for an API that hangs only once, and takes it in when it answers", async () => {
    let answer = (_response) => {};
    const pending = new Promise((resolve) => {
      answer = resolve;
    });
    const spec = "http://127.0.0.1/spec.json";
    const failLast = () => sleep(50, new Response("", { status: 500 }));
    const lookup = lookupOf({ slow: { spec, fetch: () => pending }, broken: { spec, fetch: failLast } });
    expect((await lookup.search("invoices")).text).toMatch(/GET \/invoices[\s\S]*Warning: \[slow\] .*still loading/);

    // The full patience would outlast this delay, and the API would be in the answer.
    setTimeout(() => answer(Response.json(specOf("Slow", { "GET /snails": "List snails" }))), 3000);
    expect((await lookup.batch(["GET /invoices", "POST /messages"])).text).toContain("still loading");
    await lookup.list({ api: "slow" });
    expect((await lookup.search("snails")).text).toMatch(/^\[slow\] GET \/snails.*\nWarning: \[broken\].*\nspec read/);
  }, 20_000);

  it("refuses two APIs of one name at once", () => {
    const twin = { name: "a", spec: mail };
    expect(() => open({ apis: [twin, twin] })).toThrow("Two APIs are named a");
  });

  it.each([
    [["specs"], ["billing", "mail"]],
    [["specs/*.json"], ["billing", "mail"]],
    [{ team: "specs" }, ["team/billing", "team/mail"]],
    [
      ["v1/openapi.json", "v2/openapi.json"],
      ["v1", "v2"],
    ],
  ])("names the APIs of %j", async (apis, names) => {
    const cwd = folderWith({
      "specs/billing.json": billing,
      "specs/mail.json": mail,
      "specs/package.json": {},
      "v1/openapi.json": mail,
      "v2/openapi.json": mail,
    });
    const lookup = open({ apis, cwd });
    expect(lookup.hasSeveralApis).toBe(true);
    expect((await lookup.describe()).map(({ name }) => name)).toEqual(names);
  });
});

describe("a folder that changes", () => {
  const zoo = specOf("Zoo", { "GET /walruses": "List walruses" });
  async function setUp(location = "specs") {
    const cwd = folderWith({ "specs/billing.json": billing, "specs/mail.json": mail });
    const lookup = open({ apis: [location], cwd });
    await lookup.search("health");
    return { cwd, lookup };
  }

  it.each([
    ["a search", (lookup) => lookup.search("list walruses")],
    ["an address", (lookup) => lookup.endpoint("GET /walruses")],
    ["a batch", (lookup) => lookup.batch(["GET /invoices", "GET /walruses"])],
    ["its name", (lookup) => lookup.list({ api: "zoo" })],
    ["a filter", (lookup) => lookup.list({ patterns: ["walruses"] })],
    ["a refresh", (lookup) => lookup.search("list", { refresh: true })],
  ])("finds a new spec through %s", async (_, ask) => {
    for (const location of ["specs", "specs/*.json"]) {
      const { cwd, lookup } = await setUp(location);
      write(cwd, { "specs/zoo.json": zoo });
      expect((await ask(lookup)).text).toContain("[zoo] GET /walruses");
    }
  });

  it("warns about a deleted spec until a refresh drops it", async () => {
    const { cwd, lookup } = await setUp();
    rmSync(join(cwd, "specs/mail.json"));
    expect((await lookup.endpoint("/messages")).text).toMatch(/^\[mail\] POST[\s\S]*Warning: \[mail\]/);
    await expect(lookup.endpoint("/messages", { refresh: true })).rejects.toMatchObject({ code: "not_found" });
    expect((await lookup.describe()).map(({ name }) => name)).toEqual(["billing"]);
  });

  it("keeps the last good copy of a spec that is being written", async () => {
    const { cwd, lookup } = await setUp();
    write(cwd, { "specs/mail.json": "" });
    const { text } = await lookup.endpoint("/messages", { refresh: true });
    expect(text).toMatch(/^\[mail\] POST[\s\S]*Warning: \[mail\]/);
  });

  it("finds the first spec of a folder that was empty", async () => {
    const cwd = folderWith({ "specs/notes.txt": "" });
    const lookup = open({ apis: ["specs"], cwd });
    await expect(lookup.search("walruses")).rejects.toThrow("No OpenAPI spec was found");
    write(cwd, { "specs/zoo.json": zoo });
    expect((await lookup.search("walruses")).hits).toHaveLength(1);
  });
});

describe("a large catalogue", () => {
  const files = Object.fromEntries(
    Array.from({ length: 60 }, (_, index) => [
      `specs/filler${index}.json`,
      specOf(`Filler ${index}`, { [`GET /things${index}`]: "List things" }),
    ]),
  );
  const texting = (title) => specOf(title, { "POST /sms": "Send an SMS" });
  const setUp = () => {
    const cwd = folderWith({ ...files, "specs/acme.json": texting("Acme"), "specs/zenith.json": texting("Zenith") });
    return { cwd, start: () => open({ apis: ["specs"], cwd, cacheDir: join(cwd, "cache") }) };
  };

  it("favours the API that a query names", async () => {
    const lookup = setUp().start();
    expect((await lookup.search("zenith send sms")).hits[0].key).toBe("[zenith] POST /sms");
    expect((await lookup.search("acme send sms")).hits[0].key).toBe("[acme] POST /sms");
    expect((await lookup.endpoint("[filler7] GET /things7")).api).toBe("filler7");
    expect((await lookup.list()).text).toMatch(/^62 APIs:\n\[acme\]\n/);
  });

  it("does not read every spec again after a restart, yet sees one that changed", async () => {
    const { cwd, start } = setUp();
    const first = start();
    await first.search("sms");
    await first.close();

    const second = start();
    const messages = [];
    second.onProgress((message) => messages.push(message));
    expect((await second.search("sms")).hits).toHaveLength(2);
    expect(messages.filter((message) => /^Indexing/.test(message))).toEqual([]);

    write(cwd, { "specs/filler3.json": specOf("Filler 3", { "GET /walruses": "List walruses" }) });
    expect((await second.search("walruses")).hits[0].key).toBe("[filler3] GET /walruses");
  });
});

it("reads an API's name before a verb as the API, although its endpoints use the name too", async () => {
  const acme = specOf("Acme", {
    "POST /acme_rooms": "Add an Acme room",
    "GET /acme_rooms": "List Acme rooms",
    "POST /acme_rooms/{id}/meetings/lock": "Lock a meeting in an Acme room",
    "POST /users/{id}/meetings": "Create a meeting",
  });
  const { hits } = await open({ apis: { acme, mail } }).search("acme create a meeting");
  expect(hits[0].key).toBe("[acme] POST /users/{id}/meetings");
  expect(hits.slice(1).filter(({ score }) => score > hits[0].score * 0.6)).toEqual([]);
});
