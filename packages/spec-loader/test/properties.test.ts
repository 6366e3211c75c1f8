import { isLookupError } from "@speclens/openapi-api-model";
import fc from "fast-check";
import { dump, load as loadYaml } from "js-yaml";
import { expect, it } from "vitest";
import { SlicedDocument } from "../src/document.js";
import { scanJson } from "../src/formats/scan-json.js";
import { loadInPieces } from "../src/formats/yaml-pieces.js";
import { DEFAULT_LIMITS } from "../src/index.js";
import { largeSpec, open, testdir, write } from "./support/index.js";

const seeded = (numRuns) => ({ seed: 20_260_101, numRuns });
const attempt = (action) => {
  try {
    return { value: action() };
  } catch (error) {
    return { error };
  }
};

const SPLINTERS = [
  ..."{}[]\",:\\\n\t -#&*!|>'?%0.e\u0000é",
  "",
  "\n  ",
  "\n---\n",
  "\\u12",
  "null",
  "&a ",
  "*a",
  "<<: *a",
  '{"$ref":"x"}',
  "$ref: '#'",
];
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom(...SPLINTERS)), { maxLength: 3 });
const damage = (text, changes) =>
  changes.reduce((result, [place, cut, splinter]) => {
    const at = place % (result.length + 1);
    return result.slice(0, at) + splinter + result.slice(at + cut);
  }, text);

const SPEC = { ...largeSpec(2), "x-part": { $ref: "part.yaml" } };
const COLLECTION = {
  info: { name: "C", schema: "v2.1.0" },
  variable: [{ key: "b", value: "https://a.test" }],
  item: [
    {
      name: "F",
      item: [
        {
          name: "R",
          request: {
            method: "POST",
            url: { raw: "{{b}}/a/:id" },
            header: [{ key: "A", value: "b" }],
            body: { mode: "raw", raw: "{}" },
          },
        },
      ],
    },
  ],
};

it.each([
  ["JSON", JSON.stringify(SPEC, null, 1)],
  ["YAML", dump({ ...SPEC, "x-again": SPEC.paths })],
  ["Postman", JSON.stringify(COLLECTION)],
])("damaged %s gives an answer or a typed error", async (_, text) => {
  const cwd = testdir({ "part.yaml": "type: string" });
  const outcomes = new Set();
  const property = fc.asyncProperty(edits, fc.option(fc.nat(text.length), { freq: 2 }), async (changes, end) => {
    write(cwd, { spec: damage(text.slice(0, end ?? undefined), changes) });
    try {
      const { api } = await open("spec", { cwd }).load();
      for (const { key } of api.outline) void [api.operation(key).parameters, api.operation(key).responses];
      for (const name of api.schemaNames) api.usageOf(name);
      outcomes.add("answer");
    } catch (error) {
      if (!isLookupError(error)) throw error;
      outcomes.add("error");
    }
  });
  await fc.assert(property, seeded(600));
  expect(outcomes.size).toBe(2);
});

it("the JSON scanner accepts exactly what JSON.parse does", () => {
  const property = fc.property(fc.json({ maxDepth: 3, stringUnit: "binary" }), edits, (text, changes) => {
    const bytes = Buffer.from(damage(text, changes));
    const { error } = attempt(() => scanJson(bytes, "spec", DEFAULT_LIMITS));
    expect(error?.code).toBe(attempt(() => JSON.parse(bytes.toString())).error && "load_failed");
  });
  fc.assert(property, seeded(5000));
});

it("a sliced document reads as JSON.parse does, in the same order", () => {
  const key = fc.constantFrom('"a"', '"\\u0061"', '"7"', '"1"', '"__proto__"', '"é"', '""');
  const leaf = fc.constantFrom("1", "null", "{}", '[{"a": 1}]', `"${"x".repeat(70_000)}"`);
  const objectOf = (value) =>
    fc
      .array(fc.tuple(key, value), { maxLength: 4 })
      .map((members) => `{ ${members.map((member) => member.join(" : "))} }`);
  const nested = (levels) =>
    levels === 0 ? leaf : fc.oneof(leaf, objectOf(nested(levels - 1)), objectOf(nested(levels - 1)));
  const property = fc.property(nested(4), (text) => {
    const bytes = Buffer.from(text);
    const document = SlicedDocument.of({ bytes, table: scanJson(bytes, "spec", DEFAULT_LIMITS).table });
    const check = (value, pointer) => {
      expect(JSON.stringify(document.get(pointer)) === JSON.stringify(value)).toBe(true);
      if (value?.constructor !== Object) return;
      expect(document.keys(pointer)).toEqual(Object.keys(value));
      expect([document.get([...pointer, "absent"]), document.keys([...pointer, "absent"])]).toEqual([undefined, []]);
      for (const [name, member] of Object.entries(value)) check(member, [...pointer, name]);
    };
    check(JSON.parse(text), []);
  });
  fc.assert(property, seeded(150));
});

it("YAML in pieces reads as it does whole, or is not read in pieces", async () => {
  const word = fc.constantFrom(
    "a",
    "b c",
    "7",
    "- x",
    "k: v\nl: w\n",
    "x\n\n",
    " lead\n# no",
    "one two three four five",
    "__proto__",
    "'",
    "?",
  );
  const nested = (levels) =>
    fc.dictionary(
      word,
      levels === 0 ? word : fc.oneof(word, fc.array(word, { maxLength: 2 }), nested(levels - 1), nested(levels - 1)),
      { minKeys: 1, maxKeys: 3 },
    );
  const style = fc.record({
    indent: fc.constantFrom(1, 2, 4),
    noArrayIndent: fc.boolean(),
    lineWidth: fc.constantFrom(10, 80),
    flowLevel: fc.constantFrom(-1, -1, 2),
  });
  let inPieces = 0;
  const property = fc.asyncProperty(
    nested(3),
    style,
    edits,
    fc.nat(30),
    async (value, options, changes, pieceBytes) => {
      const text = damage(
        dump(value, options),
        changes.filter(([, , splinter]) => !/[&*]/.test(splinter)),
      );
      const parse = (start, end) => loadYaml(text.slice(start, end), { json: true });
      const pieces = await loadInPieces(text, parse, pieceBytes).catch(() => undefined);
      if (!pieces) return;
      inPieces++;
      expect(JSON.stringify(pieces), text).toBe(JSON.stringify(parse(0, text.length) ?? {}));
    },
  );
  await fc.assert(property, seeded(3000));
  expect(inPieces).toBeGreaterThan(500);
});
