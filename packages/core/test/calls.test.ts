import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { failureOf, folderWith, open, serve, specOf } from "./helpers.js";

const spec = specOf(
  "Pets",
  { "GET /pets": "List", "POST /pets": "Adopt" },
  { servers: [{ url: "https://pets.test" }] },
);

describe("calls through the catalogue", () => {
  it("checks without sending, and sends nothing unless allowed", async () => {
    const { url: baseUrl, requests } = await serve(() => [200, []]);
    const lookup = open({ apis: { pets: { spec, baseUrl } } });
    expect(await lookup.check({ path: "GET /pets" })).toMatchObject({
      valid: true,
      curl: expect.stringContaining(`${baseUrl}/pets`),
    });
    await expect(lookup.call({ path: "GET /pets" })).rejects.toMatchObject({ code: "not_allowed" });
    expect(lookup.callAccess).toBeUndefined();
    expect(requests).toEqual([]);
  });

  it.each([
    ["write", undefined, "write"],
    ["write", "read", "read"],
    ["read", "write", "read"],
    [undefined, "write", "write"],
    ["write", "none", undefined],
  ])("with %s in general and %s for the API, allows %s", (general, own, access) => {
    expect(open({ apis: { pets: { spec, allowCalls: own } }, allowCalls: general }).callAccess).toBe(access);
  });

  it("sends each API its own credential only", async () => {
    const [a, b] = [await serve(() => [200, {}]), await serve(() => [200, {}])];
    const defaultCredential = { type: "bearer", token: "token-of-a" };
    const lookup = open({
      apis: { a: { spec, baseUrl: a.url, defaultCredential }, b: { spec, baseUrl: b.url } },
      allowCalls: "write",
    });
    await lookup.call({ path: "[a] POST /pets" });
    await lookup.call({ path: "POST /pets", api: "b" });
    expect([a, b].map(({ requests }) => requests.map(({ headers }) => headers.authorization))).toEqual([
      ["Bearer token-of-a"],
      [undefined],
    ]);
  });

  it("keeps a spec header out of a response that echoes it", async () => {
    const { url: baseUrl } = await serve(() => [200, { echo: "spec-secret-1", type: "application/json" }]);
    const headers = { "X-Key": "spec-secret-1", Accept: "application/json" };
    const { text } = await open({ apis: { pets: { spec, baseUrl, headers } }, allowCalls: "read" }).call({
      path: "GET /pets",
    });
    expect(text).not.toContain("spec-secret-1");
    expect(text).toContain('"application/json"');
  });

  it.each(["compact", "markdown", "json"])(
    "stores a body past the cap, and reads it in pages as %s",
    async (format) => {
      const { url: baseUrl } = await serve(() => [
        200,
        { items: Array.from({ length: 400 }, (_, id) => ({ name: `pet${id}x` })) },
      ]);
      const lookup = open({ apis: { pets: { spec, baseUrl } }, allowCalls: "read", maxTokens: 800, format });
      const { storedId: id, ok } = await lookup.call({ path: "GET /pets" });
      expect(ok).toBe(true);
      expect((await lookup.readResponse({ id, jsonPath: "$.items[7].name" })).text).toContain("pet7x");
      const pages = [await lookup.readResponse({ id, jsonPath: "$.items" })];
      for (const { nextPage: page } of pages)
        if (page) pages.push(await lookup.readResponse({ id, jsonPath: "$.items", page }));
      expect(pages.length).toBeGreaterThan(1);
      expect(pages.at(-1).text).toContain("pet399x");
    },
  );
});

describe("answers near the cap", () => {
  const schema = { type: "object", properties: { name: { type: "string" }, ids: { items: { type: "integer" } } } };
  const post = { requestBody: { content: { "application/json": { schema } } }, responses: {} };
  const large = { ...spec, paths: { "/pets": { ...spec.paths["/pets"], post } } };
  const wrong = { path: "POST /pets", body: { ids: Array(200).fill("x") } };
  async function setUp(options) {
    const { url: baseUrl } = await serve(() => [200, { items: Array(2000).fill({ name: "Rex" }) }]);
    return open({ apis: { pets: { spec: large, baseUrl } }, allowCalls: "write", maxTokens: 500, ...options });
  }

  it.each(["compact", "markdown", "json"])("gives a whole command for a long body as %s", async (format) => {
    const lookup = await setUp({ format });
    const { text, nextPage } = await lookup.check({ path: "POST /pets", body: { name: "a long name ".repeat(900) } });
    expect(text).toMatch(/curl -X POST .* --data-binary '@request-body'/);
    expect(text).toContain("too long to print");
    expect(nextPage).toBeUndefined();
  });

  it("keeps the shape of a failed check and of an error as JSON", async () => {
    const lookup = await setUp({ format: "json" });
    const { valid, problems, moreProblems } = JSON.parse((await lookup.check(wrong)).text);
    expect([valid, problems.length + moreProblems]).toEqual([false, 200]);
    expect(JSON.parse(await failureOf(lookup, lookup.call(wrong))).error.code).toBe("validation_failed");
  });

  it("does not escape a list of problems in Markdown", async () => {
    const lookup = await setUp({ format: "markdown" });
    expect(await failureOf(lookup, lookup.call(wrong))).toContain("```\n- body.ids[0]: expected integer");
  });

  it("outlines a stored body as JSON too", async () => {
    const { text } = await (await setUp({ format: "json" })).call({ path: "GET /pets" });
    expect(JSON.parse(text)).toMatchObject({ size: 30_011, outline: expect.stringContaining("array[2000]") });
  });

  it("stores a body although the cache cannot be written", async () => {
    const lookup = await setUp({ cacheDir: join(folderWith({ file: "" }), "file/cache") });
    await expect(lookup.readResponse({ id: "r0123456789" })).rejects.toMatchObject({ code: "not_found" });
    const { storedId: id } = await lookup.call({ path: "GET /pets" });
    expect((await lookup.readResponse({ id, jsonPath: "$.items[1].name" })).content).toBe('"Rex"');
  });
});
