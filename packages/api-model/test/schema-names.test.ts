import { describe, expect, it } from "vitest";
import { json, outcome, ref, returning, sketch, withFiles, withSchemas } from "./specs.js";

describe("findSchema", () => {
  const names = [
    "Pet",
    "Rules",
    "rules",
    "io.core.v1.Probe",
    "io.v1.Event",
    "io.v2.Event",
    "pull-request",
    "Page«Pet»",
    "string",
    "Tag[]",
  ];
  const api = withSchemas(Object.fromEntries(names.map((name) => [name, {}])));

  it.each([
    ...names.map((name) => [name, name]),
    [" PET ", "Pet"],
    ["#/components/schemas/Pet", "Pet"],
    ["#/definitions/Page%C2%ABPet%C2%BB", "Page«Pet»"],
    ["Pet{…4}[]", "Pet"],
    ["probe", "io.core.v1.Probe"],
    ["v2.Event", "io.v2.Event"],
    ["PullRequest", "pull-request"],
    ["RULES", 'ambiguous: "RULES" fits several schemas: Rules, rules. Give one in full.'],
    ["Event", 'ambiguous: "Event" fits several schemas: io.v1.Event, io.v2.Event. Give one in full.'],
    ["Prboe", 'not_found: No schema is named "Prboe". Closest names: io.core.v1.Probe.'],
    ["constructor", `not_found: No schema is named "constructor". Schemas: ${names.join(", ")}.`],
  ])("reads %j as %s", (written, wanted) => expect(outcome(() => api.findSchema(written).name)).toBe(wanted));

  it("says when there are no schemas", () => {
    expect(outcome(() => withSchemas({}).findSchema("Pet"))).toContain("This spec names no schemas.");
  });
});

describe("several files", () => {
  const files = {
    "api.yaml": {
      paths: { "/a": { $ref: "paths/a.yaml" } },
      components: { schemas: { Pet: { $ref: "models/pet.yaml" }, Address: { type: "string" } } },
    },
    "paths/a.yaml": { get: returning({ $ref: "../models/pet.yaml" }) },
    "models/pet.yaml": { properties: { owner: { $ref: "owner.yaml" }, at: { $ref: "net.yaml#/Address" } } },
    "models/owner.yaml": { properties: { pets: { items: { $ref: "pet.yaml" } } } },
    "models/net.yaml": { Address: { type: "integer" } },
  };

  it.each([
    ["Pet", "object {owner?: owner, at?: net.Address}"],
    ["owner", "object {pets?: array <Pet>}"],
    ["Address", "string"],
    ["net.Address", "integer"],
  ])("reads %s as %s", (name, wanted) => expect(sketch(withFiles(files).findSchema(name))).toBe(wanted));

  it("finds usage across files", () => {
    expect(withFiles(files).usageOf("owner")).toEqual({ direct: [], indirect: [{ key: "GET /a", via: "Pet" }] });
  });

  it("gives the same answers from walks that were kept as JSON", () => {
    const kept = new Map();
    const answers = (api) => [
      api.outline,
      api.schemaNames,
      api.usageOf("owner"),
      sketch(api.findSchema("net.Address")),
    ];
    const keep = (name, compute) => JSON.parse(kept.set(name, JSON.stringify(compute())).get(name));
    const first = answers(withFiles(files, { memo: keep }));
    expect(answers(withFiles(files, { memo: (name) => JSON.parse(kept.get(name)) }))).toEqual(first);
    expect(first).toEqual(answers(withFiles(files)));
  });
});

describe("usageOf", () => {
  it.each([
    ["a body", { post: { requestBody: json({ items: ref("Tag") }) } }, true],
    ["a default response", { post: { responses: { default: json(ref("Tag")) } } }, true],
    ["a path's parameter", { parameters: [{ name: "t", schema: ref("Tag") }], post: {} }, true],
    ["a header named x-…", { post: { responses: { 200: { headers: { "x-tag": { schema: ref("Tag") } } } } } }, true],
    ["a callback", { post: { callbacks: { done: { "{$url}": { post: { requestBody: json(ref("Tag")) } } } } } }, true],
    ["a property named example", { post: returning({ properties: { example: ref("Tag") } }) }, true],
    ["an example", { post: returning({ example: ref("Tag") }) }, false],
    ["an extension", { post: { "x-old": { schema: ref("Tag") } } }, false],
  ])("tells whether %s is a use", (_, item, isUse) => {
    expect(withSchemas({ Tag: {} }, { "/a": item }).usageOf("Tag").direct).toEqual(isUse ? ["POST /a"] : []);
  });

  it("lists each operation once, nearest first, through cycles", () => {
    const api = withSchemas(
      { Tag: { items: ref("Shop") }, Pet: { items: ref("Tag") }, Shop: { items: ref("Pet") } },
      {
        "/shop": { get: returning(ref("Shop")) },
        "/pet": { get: returning(ref("Pet")) },
        "/tag": { get: returning(ref("Tag")) },
      },
    );
    expect(api.usageOf("Tag")).toEqual({
      direct: ["GET /tag"],
      indirect: [
        { key: "GET /pet", via: "Pet" },
        { key: "GET /shop", via: "Shop" },
      ],
    });
  });
});
