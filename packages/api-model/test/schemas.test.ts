import { describe, expect, it } from "vitest";
import { ref, sketch, withFiles, withSchemas } from "./specs.js";

const string = { type: "string" };
const integer = { type: "integer" };
const SHARED = {
  Id: { type: "string", description: "An id.", maxLength: 9, format: "uuid" },
  Base: { description: "A base.", deprecated: true, required: ["id"], properties: { id: ref("Id"), note: string } },
};
const read = (schema) => withSchemas({ ...SHARED, S: schema }).findSchema("S");
const property = (schema) => read({ properties: { p: schema } }).properties[0].schema;

describe("structure", () => {
  it.each([
    [{}, "any"],
    [true, "any"],
    [false, "never"],
    [null, "any"],
    [{ type: "String" }, "string"],
    [{ type: "long" }, "integer"],
    [{ type: "date" }, "any"],
    [{ type: ["string", "integer"] }, "string|integer"],
    [{ const: 0 }, "enum(0)"],
    [{ enum: [9007199254740993n, 1] }, "enum(9007199254740993,1)"],
    [{ type: "string", enum: [] }, "string"],
    [{ properties: { a: string }, required: ["a", "b"] }, "object {a: string}"],
    [{ properties: { a: { type: "string", required: true } } }, "object {a: string}"],
    [{ properties: { 200: string }, required: [200] }, "object {200: string}"],
    [
      { properties: { $ref: string, properties: string, type: integer } },
      "object {$ref?: string, properties?: string, type?: integer}",
    ],
    [JSON.parse('{"properties":{"__proto__":{},"constructor":{}}}'), "object {__proto__?: any, constructor?: any}"],
    [{ type: "array" }, "array"],
    [{ items: ref("Id") }, "array <Id>"],
    [{ prefixItems: [string, integer], items: false }, "array [string, integer] <never>"],
    [{ items: [string, integer], additionalItems: string }, "array [string, integer] <string>"],
    [{ items: [string] }, "array <string>"],
    [{ oneOf: [ref("Id"), integer] }, "oneOf(Id, integer)"],
    [{ properties: { a: string }, anyOf: [string, integer] }, "object {a?: string} anyOf(string, integer)"],
  ])("reads %o as %s", (schema, wanted) => expect(sketch(read(schema))).toBe(wanted));

  it.each([
    [{}, undefined],
    [{ additionalProperties: false }, false],
    [{ unevaluatedProperties: false }, false],
    [{ additionalProperties: {} }, true],
    [{ additionalProperties: ref("Id") }, "Id"],
  ])("reads the other properties of %j as %s", (schema, wanted) => {
    const { additionalProperties: other } = read(schema);
    expect(typeof other === "object" ? other.name : other).toBe(wanted);
  });

  it("reads the rarer subschemas", () => {
    const id = ref("Id");
    const named = { name: "Id" };
    const schema = read({
      patternProperties: { "^x": id },
      propertyNames: id,
      contains: id,
      not: id,
      if: id,
      else: id,
    });
    expect(schema).toMatchObject({
      patternProperties: [{ pattern: "^x", schema: named }],
      propertyNames: named,
      contains: named,
      not: named,
      conditions: [{ if: named, whenTrue: undefined, whenFalse: named }],
    });
  });
});

describe("null", () => {
  it.each([
    [{ type: "string", nullable: true }, "string|null"],
    [{ type: "string", nullable: false }, "string"],
    [{ type: "string", "x-nullable": true }, "string|null"],
    [{ type: ["string", "null"] }, "string|null"],
    [{ type: ["string", null] }, "string|null"],
    [{ type: "null" }, "enum()|null"],
    [{ type: null }, "enum()|null"],
    [{ type: null, properties: { a: string } }, "object {a?: string}"],
    [{ const: null }, "enum()|null"],
    [{ enum: ["a", null] }, "enum(a)|null"],
    [{ enum: ["a"], nullable: true }, "enum(a)|null"],
    [{ ...ref("Id"), nullable: true }, "Id|null"],
    [{ allOf: [ref("Base")], nullable: true }, "Base|null"],
    [{ anyOf: [ref("Base"), { type: "null" }] }, "Base|null"],
    [{ oneOf: [{ type: null }, string] }, "string|null"],
    [{ oneOf: [string, integer, { enum: [null] }] }, "oneOf(string, integer)|null"],
  ])("reads %j as %s", (schema, wanted) => expect(sketch(property(schema), false)).toBe(wanted));
});

describe("allOf", () => {
  it.each([
    [[ref("Base"), { properties: { n: integer } }], "object {id: Id, note?: string, n?: integer}"],
    [[ref("Base"), { required: ["note"] }], "object {id: Id, note: string}"],
    [[ref("Base"), { properties: { note: { enum: ["a"] } } }], "object {id: Id, note?: enum(a)}"],
    [[ref("Base"), { properties: { id: { description: "Mine." } } }], "object {id: Id, note?: string}"],
    [[ref("Base"), ref("Base")], "object {id: Id, note?: string}"],
    [[{ type: "number" }, integer], "integer"],
    [[string, integer], "integer"],
    [[{ enum: [1, 2] }, { enum: [2, 3] }], "enum(2)"],
    [[{ oneOf: [string, integer] }, { oneOf: [ref("Id"), ref("Base")] }], "oneOf(string, integer) oneOf(Id, Base)"],
    [[string, false], "never"],
    [[ref("Gone"), string], "string unresolved(#/components/schemas/Gone)"],
    [[ref("S"), string], "string"],
  ])("merges %j into %s", (allOf, wanted) => expect(sketch(read({ allOf }))).toBe(wanted));

  it.each([
    [
      { ...ref("Id"), description: "Mine.", readOnly: true },
      { name: "Id", description: "Mine.", readOnly: true, format: "uuid" },
    ],
    [{ allOf: [ref("Id"), { description: "Mine." }] }, { name: "Id", description: "Mine." }],
    [{ allOf: [ref("Base")] }, { name: "Base", description: "A base.", deprecated: true }],
    [
      { allOf: [ref("Base")], properties: { a: {} } },
      { name: undefined, description: undefined, deprecated: false },
    ],
    [
      { ...ref("Id"), enum: ["a"] },
      { name: undefined, enum: ["a"], types: ["string"] },
    ],
    [{ type: "file" }, { types: ["string"], format: "binary" }],
    [
      { default: false, examples: [0], writeOnly: true },
      { default: false, example: 0, writeOnly: true },
    ],
  ])("annotates %j with %j", (schema, wanted) => expect(property(schema)).toMatchObject(wanted));
});

it.each([
  [
    { minimum: 0, exclusiveMinimum: true, maximum: 5, exclusiveMaximum: false },
    { exclusiveMinimum: 0, maximum: 5 },
  ],
  [
    { exclusiveMinimum: 0, exclusiveMaximum: 5 },
    { exclusiveMinimum: 0, exclusiveMaximum: 5 },
  ],
  [{ maximum: 9223372036854775807n }, { maximum: 9223372036854775807n }],
  [{ minimum: "1", maximum: "many", multipleOf: 0 }, { minimum: 1 }],
  [
    { ...ref("Id"), maxLength: 20, minLength: 2 },
    { minLength: 2, maxLength: 9 },
  ],
  [{ allOf: [{ minItems: 3 }, { minItems: 1, uniqueItems: true }] }, { minItems: 3, uniqueItems: true }],
  [
    { dependencies: { a: ["b"], c: {} }, pattern: "^a" },
    { dependentRequired: { a: ["b"] }, pattern: "^a" },
  ],
])("reads the constraints of %o", (schema, wanted) => expect(read(schema).constraints).toEqual(wanted));

describe("cycles", () => {
  it.each([
    [{ S: { properties: { next: ref("S") } } }, "object {next?: S}"],
    [{ S: { oneOf: [string, { items: ref("S") }] } }, "oneOf(string, array <S>)"],
    [{ S: { oneOf: [string, ref("S")] } }, "oneOf(string, S)"],
    [
      { S: { allOf: [ref("T")], properties: { s: {} } }, T: { allOf: [ref("S")], properties: { t: {} } } },
      "object {t?: any, s?: any}",
    ],
    [{ S: ref("T"), T: ref("S") }, "unresolved(#/components/schemas/S)"],
  ])("reads %j as %s", (schemas, wanted) => expect(sketch(withSchemas(schemas).findSchema("S"))).toBe(wanted));

  it("comes back to the same definition, also through a place without a name", () => {
    const inner = read({ properties: { a: { properties: { again: ref("S/properties/a") } } } }).properties[0].schema;
    const again = inner.properties[0].schema.definition;
    expect(again.properties[0].schema.definition).toBe(again);
  });
});

describe("discriminators", () => {
  const extending = (parent, own = {}) => ({ allOf: [ref(parent), { properties: { own: {} } }], ...own });
  const pet = (discriminator, own = {}) => ({ properties: { kind: string }, discriminator, ...own });
  const kind = { propertyName: "kind" };
  const both = { oneOf: [ref("Cat"), ref("Dog")] };
  const family = { Cat: extending("Pet"), Dog: extending("Pet") };

  it.each([
    ["allOf alone", { Pet: pet(kind), ...family }, { Cat: "Cat", Dog: "Dog" }],
    [
      "a mapping",
      { Pet: pet({ ...kind, mapping: { c: ref("Cat").$ref, d: "Dog" } }), ...family },
      { c: "Cat", d: "Dog" },
    ],
    ["a partial mapping", { Pet: pet({ ...kind, mapping: { d: "Dog" } }), ...family }, { d: "Dog", Cat: "Cat" }],
    [
      "a mapping that skips a base",
      { Pet: pet({ ...kind, mapping: { d: "Dog" } }), Canine: extending("Pet"), Dog: extending("Canine") },
      { d: "Dog" },
    ],
    ["a union whose branches extend it", { Pet: pet(kind, both), ...family }, { Cat: "Cat", Dog: "Dog" }],
    ["Swagger 2", { Pet: pet("kind"), Cat: extending("Pet", { "x-ms-discriminator-value": "c" }) }, { c: "Cat" }],
    ["a constant", { Pet: pet(kind), Cat: extending("Pet", { properties: { kind: { const: "c" } } }) }, { c: "Cat" }],
  ])("finds the subtypes from %s", (_, schemas, wanted) => {
    const api = withSchemas(schemas);
    const { subtypes } = api.findSchema("Pet").discriminator;
    expect(subtypes.map(({ value, schema }) => [value, schema.name])).toEqual(Object.entries(wanted));
    for (const [value, name] of Object.entries(wanted)) {
      const discriminatorValue = { propertyName: "kind", value };
      expect(api.findSchema(name)).toMatchObject({ discriminatorValue, discriminator: undefined, unions: [] });
    }
  });

  it("keeps a mapping's broken target as unresolved", () => {
    const { subtypes } = read(pet({ ...kind, mapping: { x: "#/none" } })).discriminator;
    expect(sketch(subtypes[0].schema)).toBe("unresolved(#/none)");
  });
});

it("follows a reference through the URL that a document gives itself", () => {
  const schemas = { Pet: { type: "string" }, Pets: { items: { $ref: "https://a.test/api#/components/schemas/Pet" } } };
  const api = withFiles({ "api.json": { openapi: "3.2.0", $self: "https://a.test/api", components: { schemas } } });
  expect(api.findSchema("Pets").items.name).toBe("Pet");
});
