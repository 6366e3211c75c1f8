import { expect, it } from "vitest";
import { endpoint, json, object, ref, string, times, tokensOf, withBody } from "./helpers.js";

const keyed = (count, make) => Object.fromEntries(times(count, make));
const own = (index) => object({ [`own${index}`]: string });
const web = (make) => ({ ...keyed(40, (index) => [`L${index}`, make(ref(`L${index + 1}`))]), L40: string });

// Work that doubles with each level, or compares each part with every other, would not end.
it.each([
  ["a union of 2,000 objects", withBody({ oneOf: times(2000, own) }), {}, "object#1 | object#2"],
  [
    "2,000 subtypes that extend the union that lists them",
    withBody(ref("Base")),
    {
      Base: { oneOf: times(2000, (index) => ref(`Kind${index}`)), discriminator: { propertyName: "kind" } },
      ...keyed(2000, (index) => [`Kind${index}`, { allOf: [ref("Base"), own(index)] }]),
    },
    "Kind0 | Kind1",
  ],
  ["tuples of tuples", withBody(ref("L0")), web((next) => ({ prefixItems: [next, next, next] })), "[[[["],
  ["unions of unions", withBody(ref("L0")), web((next) => ({ oneOf: [{ items: next }, { items: next }] })), "L1[]"],
  ["2,000 responses", { responses: keyed(2000, (index) => [2000 + index, json(own(index))]) }, {}, "own0"],
  [
    "2,000 headers on each response",
    {
      responses: keyed(3, (index) => [200 + index, { headers: keyed(2000, (one) => [`h${one}`, { schema: string }]) }]),
    },
    {},
    "header h100: string",
  ],
  [
    "2,000 media types",
    { requestBody: { content: keyed(2000, (index) => [`type/${index}`, { schema: own(index) }]) } },
    {},
    "own1?",
  ],
  ["a summary of dots", { summary: `x${".".repeat(200_000)}y` }, {}, "POST /x"],
])("answers %s within the cap", async (_, operation, schemas, expected) => {
  const { text } = await endpoint(operation, { schemas });
  expect(text).toContain(expected);
  expect(tokensOf(text)).toBeLessThanOrEqual(8000);
});
