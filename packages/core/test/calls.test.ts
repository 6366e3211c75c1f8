import { describe, expect, it } from "vitest";
import { open, serve, specOf } from "./helpers.js";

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
