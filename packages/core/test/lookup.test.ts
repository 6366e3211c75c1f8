import { readdirSync, rmSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createLookup } from "../src/index.js";
import { failureOf, folderWith, open, serve, specOf, write } from "./helpers.js";

const Pet = { type: "object", properties: { name: { type: "string" } } };
const pets = specOf(
  "Pets",
  { "GET /pets": "List pets", "POST /pets": "Adopt a pet" },
  { components: { schemas: { Pet } } },
);
const withOwners = specOf("Pets", { "GET /pets": "List pets", "GET /owners": "List owners" });

describe("one API", () => {
  it("takes a file, a URL, a document or a custom fetch, with the same answer", async () => {
    const cwd = folderWith({ "pets.json": pets });
    const { url } = await serve(() => [200, pets]);
    const fetch = async () => Response.json(pets);
    const sources = [
      { apis: { pets: "pets.json" }, cwd },
      { apis: [new URL(`${url}/p.json`)] },
      { apis: { pets } },
      { apis: { pets: { spec: `${url}/unused`, fetch } } },
    ];
    for (const options of sources) {
      const lookup = open(options);
      const { hits } = await lookup.search("adopt");
      expect((await lookup.endpoint(hits[0].key)).text).toMatch(
        /^POST \/pets — Adopt a pet\n[\s\S]*\nspec read \d+s ago from \S+$/,
      );
    }
  });

  it("reads nothing until it is asked, and names the cause when it cannot", async () => {
    const lookup = open({ apis: ["absent.yaml"], cwd: folderWith() });
    await expect(lookup.list()).rejects.toMatchObject({
      code: "load_failed",
      message: expect.stringContaining("absent.yaml"),
    });
  });

  it.each([
    [{ apis: {} }, "apis is empty"],
    [{ apis: ["a"], maxTokens: 10 }, "at least 500"],
    [{ apis: ["a"], format: "xml" }, "format must be"],
  ])("refuses the options %j", (options, message) => expect(() => createLookup(options)).toThrow(message));

  it("ends an error with the source too, in each format", async () => {
    const lookup = open({ apis: { pets } });
    expect(await failureOf(lookup, lookup.schema("Pat"))).toMatch(/^not_found: .*Pet.*\nspec read 0s ago from memory$/);
    const json = open({ apis: { pets }, format: "json" });
    expect(JSON.parse(await failureOf(json, json.endpoint("DELETE /pets"))).error.code).toBe("not_found");
  });

  it("serves the typed results as JSON", async () => {
    const lookup = open({ apis: { pets }, format: "json" });
    const { text, ...found } = await lookup.search("adopt");
    expect(JSON.parse(text)).toEqual(found);
    const schema = await lookup.schema("pet");
    expect(JSON.parse(schema.text).blocks).toEqual(schema.blocks);
  });

  it("answers a search that finds nothing with how to widen it", async () => {
    expect((await open({ apis: { pets } }).search("zzzqqq")).text).toMatch(/^No endpoint matches\./);
  });

  it("says why a referenced document is missing, and what would allow it", async () => {
    const spec = specOf(
      "Pets",
      { "GET /pets": "List" },
      { components: { schemas: { Pet: { $ref: "../outside/pet.json" } } } },
    );
    const root = folderWith({ "app/pets.json": spec, "outside/pet.json": Pet });
    const cwd = join(root, "app");
    expect((await open({ apis: ["pets.json"], cwd }).schema("Pet")).text).toMatch(
      /unresolved reference \.\.\/outside[\s\S]*Not loaded: .*OPENAPI_REF_ROOT/,
    );
    expect((await open({ apis: ["pets.json"], cwd, refRoot: root }).schema("Pet")).text).toContain("name?: string");
  });

  it("gives the same answers from the cache", async () => {
    const cwd = folderWith({ "pets.json": pets });
    const answers = async () => {
      const lookup = open({ apis: ["pets.json"], cwd, cacheDir: join(cwd, "cache") });
      const all = [
        await lookup.search("pet"),
        await lookup.endpoint("/pets"),
        await lookup.schema("Pet"),
        await lookup.list({ raw: true }),
      ];
      await lookup.close();
      return all.map(({ text }) => text.replace(/\d+s ago/, ""));
    };
    expect(await answers()).toEqual(await answers());
  });

  it("answers although the cache is damaged under it", async () => {
    const many = specOf(
      "Many",
      Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`GET /p${index}`, `Number ${index}`])),
    );
    const cwd = folderWith({ "many.json": many });
    const options = { apis: ["many.json"], cwd, cacheDir: join(cwd, "cache") };
    const first = open(options);
    await first.list();
    await first.close();
    const second = open(options);
    await second.endpoint("/p0");
    for (const name of readdirSync(options.cacheDir, { recursive: true })) {
      if (statSync(join(options.cacheDir, name)).isFile()) truncateSync(join(options.cacheDir, name), 10);
    }
    expect((await second.endpoint("/p2000")).text).toContain("Number 2000");
  });

  it("reports the steps of a load", async () => {
    const lookup = open({ apis: [`${(await serve(() => [200, pets])).url}/p.json`] });
    const messages = [];
    lookup.onProgress((message) => messages.push(message));
    await lookup.search("pet");
    expect(messages.length).toBeGreaterThan(0);
  });
});

describe("batch", () => {
  const lookupOf = () => open({ apis: { pets } });

  it("drops repeats, however they are spelled, and survives a bad key", async () => {
    const { text, missing } = await lookupOf().batch(["Pet", "GET /pets", "GET /nope", "get /pets/", "pet", "/pets"]);
    expect(text.match(/^(Pet =|GET \/pets|POST \/pets|Not found)/gm)).toEqual([
      "Pet =",
      "GET /pets",
      "Not found",
      "POST /pets",
    ]);
    expect(missing).toEqual(["GET /nope"]);
  });

  it("refuses more than 40 keys, and fails when no key is right", async () => {
    await expect(lookupOf().batch(Array(41).fill("Pet"))).rejects.toThrow("1 to 40 keys, not 41");
    await expect(lookupOf().batch(["Nope"])).rejects.toMatchObject({ code: "not_found" });
  });
});

describe("freshness", () => {
  const freshness = { loopbackTtlSeconds: 3600 };

  it("follows a file, and warns on every answer while it is broken or gone", async () => {
    const cwd = folderWith({ "pets.json": pets });
    const lookup = open({ apis: ["pets.json"], cwd });
    await lookup.search("pets");
    write(cwd, { "pets.json": '{"openapi": "3.' });
    expect((await lookup.search("adopt")).text).toMatch(/^POST \/pets[\s\S]*^Warning: /m);
    rmSync(join(cwd, "pets.json"));
    expect(await failureOf(lookup, lookup.endpoint("/nope"))).toMatch(/^Warning: /m);
    write(cwd, { "pets.json": withOwners });
    expect((await lookup.search("owners")).text).toMatch(/^GET \/owners — List owners\nspec read/);
  });

  it.each([
    ["a lookup", (lookup) => lookup.endpoint("GET /owners")],
    ["a search", (lookup) => lookup.search("owners")],
    ["a search with one new word", (lookup) => lookup.search("list owners")],
    ["refresh", (lookup) => lookup.list({ refresh: true })],
  ])("refetches for %s that the copy cannot answer", async (_, ask) => {
    let current = pets;
    const { url } = await serve(() => [200, current]);
    const lookup = open({ apis: [`${url}/p.json`], freshness });
    await lookup.list();
    current = withOwners;
    expect((await ask(lookup)).text).toContain("GET /owners");
  });

  it("does not refetch for every miss", async () => {
    const { url, requests } = await serve(() => [200, pets]);
    const lookup = open({ apis: [`${url}/p.json`], freshness });
    for (const path of ["/a", "/b", "/c"]) await failureOf(lookup, lookup.endpoint(path));
    expect(requests.length).toBeLessThanOrEqual(2);
  });
});

it("names documents that are refused for one reason in one line", async () => {
  const schemas = Object.fromEntries([1, 2, 3].map((n) => [`S${n}`, { $ref: `.private/s${n}.json` }]));
  const cwd = folderWith({ "spec.json": specOf("Pets", { "GET /pets": "List" }, { components: { schemas } }) });
  expect((await open({ apis: ["spec.json"], cwd }).endpoint("/pets")).notes).toEqual([
    expect.stringMatching(/^Not loaded: \.private\/s\d\.json is a dotfile.* The same holds for 2 more\.$/),
  ]);
});

it.each([
  ["a tag", (lookup) => lookup.list({ tag: "cats" })],
  ["a pattern", (lookup) => lookup.list({ patterns: ["/cats"] })],
  ["a field", (lookup) => lookup.schema("Pet", { fields: ["cats"] })],
])("refetches once when %s is missing", async (_, ask) => {
  const withPet = (properties) => ({ components: { schemas: { Pet: { type: "object", properties } } } });
  let spec = specOf("Pets", { "GET /pets": "List" }, withPet({ id: {} }));
  const { url, requests } = await serve(() => [200, spec]);
  const lookup = open({ apis: [`${url}/spec.json`], freshness: { loopbackTtlSeconds: 3600, missCooldownSeconds: 0 } });
  await lookup.list();
  await ask(lookup).catch(() => {});
  expect(requests).toHaveLength(2);

  spec = { ...spec, paths: { "/cats": { get: { tags: ["cats"] } } }, ...withPet({ cats: { type: "integer" } }) };
  expect((await ask(lookup)).text).toMatch(/GET \/cats|cats\??: integer/);
  expect(requests).toHaveLength(3);
});
