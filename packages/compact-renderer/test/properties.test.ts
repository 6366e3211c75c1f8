import fc from "fast-check";
import { expect, it } from "vitest";
import { tokenBound } from "../src/output/tokens.js";
import { allPages, endpoint, json, ref, tokensOf } from "./helpers.js";

const NAMES = ["A", "B", "C"];
const name = fc.constantFrom("a", "b", "c.d", "e f", "__proto__", "200", "body", "x[]");
const { schema } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(
      { type: "string", maxLength: 9 },
      { type: "integer", readOnly: true },
      true,
      false,
      ref("Gone"),
      ...NAMES.map(ref),
    ),
    fc.record({ enum: fc.array(fc.string(), { maxLength: 30, size: "max" }), description: fc.lorem({ maxCount: 40 }) }),
    fc.record({ properties: fc.dictionary(name, tie("schema"), { maxKeys: 5 }), required: fc.array(name) }),
    fc.record({ items: tie("schema") }),
    fc.record({ additionalProperties: tie("schema") }),
    ...["oneOf", "allOf", "prefixItems"].map((keyword) =>
      fc.record({ [keyword]: fc.array(tie("schema"), { maxLength: 3 }) }),
    ),
  ),
}));
const cases = fc.record({
  body: schema,
  result: schema,
  schemas: fc.record(Object.fromEntries(NAMES.map((one) => [one, schema]))),
  format: fc.constantFrom("compact", "markdown", "json"),
  detail: fc.constantFrom("brief", "normal", "full"),
});

it("keeps any web of schemas within the cap, and opens each path that it folds", async () => {
  let opened = 0;
  const holds = async ({ body, result, schemas, format, detail }) => {
    const operation = { requestBody: json(body), responses: { 200: json(result) } };
    const pages = await allPages((page) =>
      endpoint(operation, { schemas, detail, page, frame: { format, maxTokens: 500 } }),
    );
    for (const { text } of pages) expect(tokensOf(text)).toBeLessThanOrEqual(500);
    for (const path of pages[0].folded) {
      expect((await endpoint(operation, { schemas, fields: [path] })).blocks[0].children.length).toBeGreaterThan(0);
      opened++;
    }
  };
  await fc.assert(fc.asyncProperty(cases, holds), { seed: 7, numRuns: 200 });
  expect(opened).toBeGreaterThan(50);
});

it("never puts the bound on tokens below their real count", () => {
  const letters = [..."abcdefghilmnoprstuvwy"];
  const pairs = [" ", ...letters].flatMap((first) => letters.map((second) => first + second));
  expect(pairs.filter((pair) => tokensOf(pair) > 1)).toEqual([]);
  const words = "string null boolean integer number object any the of to and is for in a an or this that be".split(" ");
  const piece = fc.constantFrom(..."qxwyvhQ'st \n.[é龘", ...words.map((word) => ` ${word}`));
  const holds = (pieces) => tokenBound(pieces.join("")) >= tokensOf(pieces.join(""));
  fc.assert(fc.property(fc.array(piece, { maxLength: 12 }), holds), { seed: 7, numRuns: 20_000 });
});
