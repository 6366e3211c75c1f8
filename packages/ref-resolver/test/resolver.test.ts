import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { child, children, createMemoryStore, documentUrlOf, formatPointer, Resolver, refOf } from "../src/index.js";

const BASE = "https://specs.test/v1/";
const ROOT = `${BASE}api.json`;

function resolverOver(root, { others = {}, failures = {}, moved = {} } = {}) {
  const byUrl = (record) => new Map(Object.entries(record).map(([name, value]) => [new URL(name, BASE).href, value]));
  return new Resolver(createMemoryStore(ROOT, byUrl({ "api.json": root, ...others }), byUrl(failures), byUrl(moved)));
}

/** The value that a reference at `pointer` leads to, or the reason why there is none. */
function follow(resolver, $ref, pointer = []) {
  const result = resolver.follow({ value: { $ref }, document: ROOT, pointer });
  return result.kind === "found" ? result.node.value : `missing: ${result.reason}`;
}

const NOTHING = "missing: nothing is at that place in the document";

describe("pointers", () => {
  const resolver = resolverOver({
    paths: { "/a/{id}": ["first"] },
    names: { "m~n": 1, "~1": 2, "100%": 3, "a%20b": 4, "c d": 5, é: 6, "": 7, no: false, nil: null },
  });

  it.each([
    ["#/paths/~1a~1{id}/0", "first"],
    ["#/paths/~1a~1%7Bid%7D/0", "first"],
    ["#paths/~1a~1{id}/0", "first"],
    ["api.json#/names/m~0n", 1],
    ["#/names/~01", 2],
    ["#/names/100%", 3],
    ["#/names/100%25", 3],
    ["#/names/a%20b", 4],
    ["#/names/c%20d", 5],
    ["#/names/c d", 5],
    ["#/names/%C3%A9", 6],
    ["#/names/", 7],
    ["#/names/no", false],
    ["#/names/nil", null],
    ["#/names/constructor", NOTHING],
    ["#/names/__proto__", NOTHING],
    ["#/paths/~1a~1{id}/1", NOTHING],
  ])("%s leads to %j", (ref, wanted) => expect(follow(resolver, ref)).toEqual(wanted));

  it("finds any key by its formatted pointer", () => {
    const key = fc.string({ unit: fc.constantFrom(..."a/~01%# é") });
    const property = fc.property(key, key, (a, b) => {
      const ref = `#${encodeURI(formatPointer([a, b]))}`;
      expect(follow(resolverOver({ [a]: { [b]: "here" } }), ref)).toBe("here");
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("chains", () => {
  const resolver = resolverOver({
    a: { $ref: "#/b" },
    b: { $ref: "#/c" },
    c: { x: "end" },
    self: { $ref: "#/self" },
    ping: { $ref: "#/pong" },
    pong: { $ref: "#/ping" },
    broken: { $ref: "#/none" },
    properties: { $ref: { type: "string" } },
  });

  it.each([
    ["#/a", { x: "end" }],
    ["#/a/x", "end"],
    ["#/self", "missing: the references form a loop"],
    ["#/ping", "missing: the references form a loop"],
    ["#/ping/x", NOTHING],
    ["#/broken", NOTHING],
    ["#/properties", { $ref: { type: "string" } }],
  ])("%s leads to %j", (ref, wanted) => expect(follow(resolver, ref)).toEqual(wanted));

  it("takes one step with resolve, and names the broken link of a chain with follow", () => {
    const from = { value: { $ref: "#/broken" }, document: ROOT, pointer: [] };
    expect(resolver.resolve("#/a", from)).toMatchObject({ id: `${ROOT}#/a`, node: { value: { $ref: "#/b" } } });
    expect(resolver.follow(from)).toMatchObject({ kind: "missing", ref: "#/none" });
  });
});

describe("other documents", () => {
  const resolver = resolverOver(
    { name: "root", schemas: { $ref: "models/index.json" } },
    {
      others: {
        "models/index.json": {
          name: "index",
          Pet: { $ref: "my pet.json" },
          own: { $ref: "#/name" },
          up: { $ref: "../api.json#/name" },
        },
        "models/my pet.json": "pet",
        "old.json": { $ref: "next.json" },
        "new/next.json": "after the redirect",
      },
      failures: { "secret.json": "refused by the policy" },
      moved: { "old.json": `${BASE}new/moved.json` },
    },
  );

  it.each([
    ["models/index.json#/Pet", "pet"],
    ["./models/../models/my%20pet.json", "pet"],
    [`${BASE}models/my pet.json#`, "pet"],
    ["#/schemas/Pet", "pet"],
    ["models/index.json#/own", "index"],
    ["models/index.json#/up", "root"],
    ["old.json", "after the redirect"],
    ["models/index.json#/none", NOTHING],
    ["secret.json#/a", "missing: refused by the policy"],
    ["unknown.json", "missing: the document was not loaded"],
    ["http://[", "missing: the document was not loaded"],
  ])("%s leads to %j", (ref, wanted) => expect(follow(resolver, ref)).toEqual(wanted));

  it.each([
    ["#/a", undefined],
    [" b.json#/a", `${BASE}b.json`],
    ["//cdn.test/b.json", "https://cdn.test/b.json"],
  ])("the document of %j is %s", (ref, url) => expect(documentUrlOf(ref, ROOT)).toBe(url));
});

describe("JSON Schema identifiers", () => {
  const tree = { $id: "https://ids.test/tree", $defs: { leaf: "tree's leaf" }, items: {} };
  const resolver = resolverOver({
    tree,
    pasted: { $defs: { leaf: "pasted leaf" }, items: {} },
    bush: { $id: "https://ids.test/bush", title: "bush" },
    anchors: [{ $anchor: "new" }, { $id: "#old" }, { $dynamicAnchor: "dynamic" }],
  });

  it.each([
    ["#/$defs/leaf", ["tree", "items"], "tree's leaf"],
    ["#/$defs/leaf", ["pasted", "items"], "pasted leaf"],
    ["#/$defs/leaf", ["bush"], NOTHING],
    ["#", ["tree", "items"], tree],
    ["bush#/title", ["tree", "items"], "bush"],
    ["https://ids.test/tree#/$defs/leaf", [], "tree's leaf"],
    ["#new", [], { $anchor: "new" }],
    ["#old", [], { $id: "#old" }],
    ["#dynamic", [], { $dynamicAnchor: "dynamic" }],
    ["#none", [], NOTHING],
  ])("%s at %j leads to %j", (ref, pointer, wanted) => expect(follow(resolver, ref, pointer)).toEqual(wanted));
});

it("reads only a node's own members", () => {
  const node = { value: { a: [1] }, document: ROOT, pointer: ["x"] };
  expect(child(node, "toString").value).toBeUndefined();
  expect(children(child(node, "a"))).toEqual([{ value: 1, document: ROOT, pointer: ["x", "a", "0"] }]);
  expect([refOf({ $ref: "#" }), refOf({ $ref: {} }), refOf(null)]).toEqual(["#", undefined, undefined]);
});
