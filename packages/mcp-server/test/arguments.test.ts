import { expect, it } from "vitest";
import { parseArguments } from "../src/tools/arguments.js";
import { checkRequest } from "../src/tools/check-request.js";

it("keeps the digits of a large integer in an object that is sent as JSON text", () => {
  expect(parseArguments(checkRequest, { path: "/a", query: '{"id":9007199254740993}' })).toEqual({
    input: { path: "/a", query: { id: 9007199254740993n } },
  });
});

it.each([["a=1"], [["a"]], [5]])("says that %j should be an object", (query) => {
  expect(parseArguments(checkRequest, { path: "/a", query })).toEqual({
    problem: expect.stringMatching(/^query: expected an object/),
  });
});
