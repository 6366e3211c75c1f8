import { describe, expect, it } from "vitest";
import { object, ref, schemaAnswer, string, textOf, times, withBody } from "./helpers.js";

const schemas = {
  Pet: object({ name: string }),
  object: object({ name: string }),
  Colour: { enum: ["red", "blue"] },
  Names: { type: "array", items: string },
  Tree: { type: "array", items: ref("Tree") },
};

async function lineFor(schema) {
  const text = await textOf(withBody(object({ x: schema }, ["x"])), { schemas });
  return /^ {2}x: (.*)$/m.exec(text)?.[1];
}

describe("the type on a field's line", () => {
  it.each([
    [{}, "any"],
    [true, "any"],
    [false, "never"],
    [{ type: "null" }, "null"],
    [{ type: ["string", "null"], format: "date-time" }, "string | null (date-time)"],
    [{ type: ["string", "integer"] }, "string | integer"],
    [{ type: "string", enum: ["a", null] }, '"a" | null'],
    [{ const: 3 }, "3"],
    [
      { type: "integer", minimum: 1, maximum: 9223372036854775807n, default: 0 },
      "integer (minimum: 1, maximum: 9223372036854775807, default: 0)",
    ],
    [{ type: "boolean", default: false, deprecated: true }, "boolean (deprecated, default: false)"],
    [{ type: "string", pattern: "^\\d+$", writeOnly: true }, "string (pattern: ^\\d+$, writeOnly)"],
    [{ type: "string", uniqueItems: true }, "string"],
    [{ type: "string", format: "string" }, "string"],
    [{ type: "array" }, "any[]"],
    [
      { type: "array", maxItems: 3, items: { type: "string", maxLength: 9 } },
      "string[] (maxItems: 3, items.maxLength: 9)",
    ],
    [{ type: "array", items: { type: ["number", "null"] } }, "(number | null)[]"],
    [{ type: ["array", "null"], items: string }, "string[] | null"],
    [{ type: "array", enum: ["a", "b"], items: string }, '("a" | "b")[]'],
    [
      { type: "array", prefixItems: [{ type: "number", minimum: 0 }, ref("Pet")], items: string },
      "[number, Pet, ...string[]] ([0].minimum: 0)",
    ],
    [{ type: "object" }, "object"],
    [{ type: "object", additionalProperties: false }, "{}"],
    [{ type: "string", description: "x" }, "string"],
    [{ type: "object", additionalProperties: ref("Pet") }, "Record<string, Pet>"],
    [{ anyOf: [{ type: "string", maxLength: 5 }, { enum: [""] }] }, 'string (maxLength: 5) | ""'],
    [{ oneOf: [ref("Pet"), { type: "null" }] }, "Pet | null"],
    [{ allOf: [ref("Pet")], description: "Mine." }, "Pet — Mine."],
    [{ ...object({ a: string }), oneOf: [ref("Pet"), ref("Names")] }, "object & (Pet | string[])"],
    [
      { ...object({ a: string, b: string }), oneOf: [{ required: ["a"] }, { required: ["b"] }] },
      "object (requires exactly one of: a | b)",
    ],
    [{ type: "string", not: { enum: ["me"] } }, 'string (not: "me")'],
    [{ not: { type: "integer", minimum: 3 } }, "any (not: integer minimum 3)"],
    [{ not: object({ kind: { const: "a" } }) }, 'any (not: object {kind: "a"})'],
    [{ type: "object", propertyNames: { maxLength: 3 } }, "object (propertyNames: maxLength 3)"],
    [{ type: "string", contentSchema: ref("Pet") }, "string (contentSchema: Pet)"],
    [{ allOf: [{ type: "string", pattern: "^a" }, { pattern: "b$" }] }, 'string (pattern: b$, otherPatterns: ["^a"])'],
    [{ prefixItems: [string], items: false }, "[string] (maxItems: 1)"],
    [{ prefixItems: [string], unevaluatedItems: { type: "integer" } }, "[string, ...integer[]]"],
    [{ type: "string", anyOf: [{ format: "ipv4" }, { format: "ipv6" }] }, "string (ipv4) | string (ipv6)"],
    [{ ...ref("Pet"), maxProperties: 2 }, "Pet (maxProperties: 2)"],
    [ref("object"), "object (named schema)"],
    [{ type: "string", title: "Who pays" }, "string — Who pays"],
    [{ oneOf: times(13, (index) => ({ const: index })) }, times(13, (index) => index).join(" | ")],
    [ref("Colour"), '"red" | "blue"'],
    [ref("Tree"), "Tree[]"],
    [ref("Gone"), "unresolved reference #/components/schemas/Gone"],
    [{ enum: times(30, (index) => index) }, "0 | 1 | 2 | 3 | 4 | … (30 values)"],
    [{ type: "string", pattern: "a".repeat(500) }, "string (pattern …500 characters)"],
    [{ enum: ["a\nb\u202e"] }, '"a\\nb\\u202e"'],
  ])("prints %o as %s", async (schema, line) => expect(await lineFor(schema)).toBe(line));
});

describe("schemas with lines of their own", () => {
  const definitionOf = async (name, all) => (await schemaAnswer(name, all)).text.split("\n\nused by")[0];

  it("numbers the objects of a union, and says once what they all have", async () => {
    const branch = (name) => object({ id: string, [name]: string }, ["id"]);
    expect(await definitionOf("U", { U: { oneOf: ["a", "b", "c"].map(branch) } })).toMatchInlineSnapshot(`
      "U = object#1 | object#2 | object#3
        in every #
          id: string
        #1
          a?: string
        #2
          b?: string
        #3
          c?: string"
    `);
  });

  it("shows a discriminator, its subtypes and each subtype's value", async () => {
    const child = (field) => ({ allOf: [ref("Animal"), object({ [field]: string })] });
    const Animal = {
      ...object({ kind: string }, ["kind"]),
      discriminator: { propertyName: "kind", mapping: { c: "Cat" } },
    };
    expect(await definitionOf("Animal", { Animal, Cat: child("purr"), Dog: child("bark") })).toMatchInlineSnapshot(`
      "Animal = {
        kind: string
        discriminator kind: "c" → Cat | "Dog" → Dog
      }

      Cat = {
        kind: string
        purr?: string
        discriminator kind: "c"
      }

      Dog = {
        kind: string
        bark?: string
        discriminator kind: "Dog"
      }"
    `);
  });

  it("folds a long list of subtypes, and opens it or one of them", async () => {
    const children = times(80, (index) => [
      `Kind${index}`,
      { allOf: [ref("Base"), object({ [`own${index}`]: string })] },
    ]);
    const all = {
      Base: { ...object({ kind: string }), discriminator: { propertyName: "kind" } },
      ...Object.fromEntries(children),
    };
    const { text, folded } = await schemaAnswer("Base", all);
    expect(text).toContain("… (80 subtypes)");
    expect((await schemaAnswer("Base", all, { fields: folded })).text).toContain('"Kind79" → Kind79');
    expect((await schemaAnswer("Base", all, { fields: ["Kind79"] })).text).toContain("own79?: string");
  });

  it("keeps the values of a mapping whose files a bundler has removed", async () => {
    const discriminator = { propertyName: "kind", mapping: { a: "models/a.yml", b: "models/b.yml" } };
    const text = await definitionOf("U", {
      U: { oneOf: [object({ a: string }), object({ b: string })], discriminator },
    });
    expect(text).toContain('discriminator kind: "a" | "b"');
    expect(text).not.toContain("unresolved");
  });

  it("shows further keys, conditions and names that need quotes", async () => {
    const S = {
      ...object({ "a b": string, kind: string }, ["extra"]),
      additionalProperties: { type: "integer" },
      patternProperties: { "^x-": string },
      if: object({ kind: { const: "card" } }),
      // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
      then: { required: ["number"] },
    };
    expect(await definitionOf("S", { S })).toMatchInlineSnapshot(`
      "S = {
        "a b"?: string
        kind?: string
        requires: extra
        [key: /^x-/]: string
        [key: string]: integer
        (if): object
          kind?: "card"
        (then): object
          requires: number
      }"
    `);
  });

  it("ends a cycle that has no name", async () => {
    const at = "#/paths/~1x/post/requestBody/content/application~1json/schema";
    expect(await textOf(withBody(object({ next: { $ref: at } })))).toContain("object<as body.next>");
  });
});
