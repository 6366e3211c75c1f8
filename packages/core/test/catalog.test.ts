import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { failureOf, folderWith, open, serve, specOf, write } from "./helpers.js";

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

  it("does not wait long for an API whose server hangs", async () => {
    const lookup = lookupOf({ slow: `${(await serve(() => undefined)).url}/spec.json` });
    expect((await lookup.search("invoices")).text).toMatch(/GET \/invoices[\s\S]*Warning: \[slow\] .*still loading/);
  });

  it.each([
    [["specs"], ["billing", "mail"]],
    [["specs/*.json"], ["billing", "mail"]],
    [{ team: "specs" }, ["team/billing", "team/mail"]],
    [
      ["v1/openapi.json", "v2/openapi.json"],
      ["v1/openapi", "v2/openapi"],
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
