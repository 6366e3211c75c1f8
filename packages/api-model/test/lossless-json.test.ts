import fc from "fast-check";
import { expect, it } from "vitest";
import { parseJson, stringifyJson } from "../src/index.js";

it.each([
  ["9007199254740991", 9007199254740991],
  ["9007199254740993", 9007199254740993n],
  ["[-9223372036854775808 ,\r\n1]", [-9223372036854775808n, 1]],
  ['["a, 12345678901234567890, b", 12345678901234567890]', ["a, 12345678901234567890, b", 12345678901234567890n]],
  [
    '["\\" 12345678901234567890]", "\\\\", 12345678901234567890]',
    ['" 12345678901234567890]', "\\", 12345678901234567890n],
  ],
  ["[0.50000000000000000000, 1e-10000000000000000000]", [0.5, 0]],
  ['["\\u0000bigint:0:5", 9007199254740993]', ["\u0000bigint:0:5", 9007199254740993n]],
])("parses %s", (text, wanted) => expect(parseJson(text)).toEqual(wanted));

it("keeps a key named __proto__ as data", () => {
  const text = '{"__proto__":9007199254740993}';
  expect(stringifyJson(parseJson(text))).toBe(text);
});

it.each(["[9007199254740993, oops]", "[09007199254740993]", "{ 9007199254740993 }"])(
  "refuses %s as JSON.parse does",
  (text) => {
    const messageOf = (parse) => {
      try {
        return parse(text);
      } catch (error) {
        return error.message;
      }
    };
    expect(messageOf(parseJson)).toBe(messageOf(JSON.parse));
  },
);

it("gets through a string of a million digits", () => {
  expect(parseJson(`"${"1".repeat(1e6)}"`)).toHaveLength(1e6);
});

it("reads back what it writes", () => {
  const large = fc.bigInt({ min: 2n ** 53n, max: 2n ** 80n }).chain((value) => fc.constantFrom(value, -value));
  const text = fc.string({ unit: fc.constantFrom('"', "\\", ",", " ", "]", "\n", "12345678901234567890") });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      large,
      text,
      fc.integer(),
      fc.array(tie("value"), { maxLength: 4 }),
      fc.dictionary(text, tie("value"), { maxKeys: 4 }),
    ),
  }));
  const property = fc.property(value, fc.constantFrom(0, 2), (data, indent) => {
    expect(parseJson(stringifyJson(data, indent))).toEqual(data);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
