import { apiFromDocument } from "@speclens/openapi-api-model";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { apiOf, array, check, integer, object, parameter, problemsOf, string } from "./support.js";

const ARGUMENTS = { path: "pathParams", query: "query", header: "headers", cookie: "cookies" };

async function written(place, fields, value) {
  const path = place === "path" ? "/x/-{color}" : "/x";
  const api = apiOf({ [path]: { get: { parameters: [{ name: "color", in: place, required: true, ...fields }] } } });
  const result = await check(api, { path, [ARGUMENTS[place]]: { color: value } });
  if (!result.valid) return problemsOf(result).join();
  const { url, headers } = result.request;
  return place === "header"
    ? headers.color
    : place === "cookie"
      ? headers.Cookie
      : url.replace(/^.*?\/x(\/-|\?|$)/, "");
}

describe("the style examples of OpenAPI 3.2", () => {
  const VALUES = [null, "blue", ["blue", "black", "brown"], { R: 100, G: 200, B: 150 }];
  const NA = undefined;
  // An empty path value would change the endpoint, so it is refused.
  const EMPTY = "path.color: must not be empty: the URL would be another endpoint's";

  it.each([
    ["matrix", false, "path", EMPTY, ";color=blue", ";color=blue,black,brown", ";color=R,100,G,200,B,150"],
    ["matrix", true, "path", EMPTY, ";color=blue", ";color=blue;color=black;color=brown", ";R=100;G=200;B=150"],
    ["label", false, "path", EMPTY, ".blue", ".blue,black,brown", ".R,100,G,200,B,150"],
    ["label", true, "path", EMPTY, ".blue", ".blue.black.brown", ".R=100.G=200.B=150"],
    ["simple", false, "path", EMPTY, "blue", "blue,black,brown", "R,100,G,200,B,150"],
    ["simple", true, "path", EMPTY, "blue", "blue,black,brown", "R=100,G=200,B=150"],
    ["simple", false, "header", "", "blue", "blue,black,brown", "R,100,G,200,B,150"],
    ["simple", true, "header", "", "blue", "blue,black,brown", "R=100,G=200,B=150"],
    ["form", false, "query", "color=", "color=blue", "color=blue,black,brown", "color=R,100,G,200,B,150"],
    ["form", true, "query", "color=", "color=blue", "color=blue&color=black&color=brown", "R=100&G=200&B=150"],
    ["spaceDelimited", false, "query", NA, NA, "color=blue%20black%20brown", "color=R%20100%20G%20200%20B%20150"],
    ["pipeDelimited", false, "query", NA, NA, "color=blue%7Cblack%7Cbrown", "color=R%7C100%7CG%7C200%7CB%7C150"],
    ["deepObject", true, "query", NA, NA, NA, "color%5BR%5D=100&color%5BG%5D=200&color%5BB%5D=150"],
    ["deepObject", false, "query", NA, NA, NA, "color%5BR%5D=100&color%5BG%5D=200&color%5BB%5D=150"],
    ["cookie", false, "cookie", "color=", "color=blue", NA, NA],
    ["cookie", true, "cookie", "color=", "color=blue", "color=blue; color=black; color=brown", "R=100; G=200; B=150"],
  ])("%s, explode %s, in %s", async (style, explode, place, ...cells) => {
    const schema = { type: ["null", "string", "array", "object"] };
    const row = VALUES.map((value, index) =>
      cells[index] === NA ? NA : written(place, { style, explode, schema }, value),
    );
    expect(await Promise.all(row)).toEqual(cells);
  });
});

it.each([
  ["path", { style: "matrix", schema: string }, "", ";color"],
  ["path", { schema: string }, "a/b?c#d é%", "a%2Fb%3Fc%23d%20%C3%A9%25"],
  ["path", { schema: string, "x-multi-segment": true }, "a b/c?d", "a%20b/c%3Fd"],
  ["path", { schema: string, allowReserved: true }, "a:b/c?d#e", "a:b/c%3Fd%23e"],
  ["query", { schema: integer }, 0, "color=0"],
  ["query", { schema: { type: "boolean" } }, false, "color=false"],
  ["query", { schema: string }, "", "color="],
  ["query", { schema: string }, "a/b&c=d+\ud800", "color=a%2Fb%26c%3Dd%2B%EF%BF%BD"],
  ["query", { schema: string, allowReserved: true }, "a/b:c%2B&d#e%", "color=a/b:c%2B%26d%23e%25"],
  ["query", { schema: array(string), explode: false }, ["a,b", "c"], "color=a%2Cb,c"],
  ["query", { schema: array(integer), explode: false }, "1,2", "color=1,2"],
  ["query", { schema: array(integer) }, "[1,2]", "color=1&color=2"],
  ["query", { schema: array(integer) }, 7, "color=7"],
  ["query", { schema: string }, 42, "color=42"],
  ["query", { schema: integer }, "007", "color=007"],
  ["query", { schema: integer }, "9223372036854775807", "color=9223372036854775807"],
  [
    "query",
    { content: { "application/json": { schema: object({ a: integer }) } } },
    { a: 1 },
    "color=%7B%22a%22%3A1%7D",
  ],
  ["query", { content: { "application/json": { schema: array(integer) } } }, "[1]", "color=%5B1%5D"],
  ["header", { content: { "application/json": { schema: object({ a: integer }) } } }, { a: 1 }, '{"a":1}'],
  ["cookie", { schema: string }, "Hello, world!", "color=Hello%2C%20world%21"],
  ["cookie", { schema: string, style: "cookie" }, "a%2C!; admin=1", "color=a%2C!%3B%20admin=1"],
])("writes a value in %s with %j: %j", async (place, fields, value, expected) => {
  expect(await written(place, fields, value)).toBe(expected);
});

it.each([
  [undefined, "ids=a,b"],
  ["csv", "ids=a,b"],
  ["ssv", "ids=a%20b"],
  ["tsv", "ids=a%09b"],
  ["pipes", "ids=a%7Cb"],
  ["multi", "ids=a&ids=b"],
])("follows Swagger 2's collectionFormat %s", async (collectionFormat, expected) => {
  const parameters = [{ name: "ids", in: "query", type: "array", items: string, collectionFormat }];
  const api = apiFromDocument({ swagger: "2.0", paths: { "/x": { get: { parameters } } } });
  expect((await check(api, { path: "/x", query: { ids: ["a", "b"] } })).request.url).toBe(
    `https://shop.test/x?${expected}`,
  );
});

it("makes the whole query from a querystring parameter", async () => {
  const content = { "application/x-www-form-urlencoded": { schema: object({ q: string, n: integer }, ["q"]) } };
  const api = apiOf({ "/x": { get: { parameters: [{ name: "all", in: "querystring", required: true, content }] } } });
  expect((await check(api, { path: "/x?n=2", query: { q: "a b" } })).request.url).toBe(
    "https://shop.test/x?q=a%20b&n=2",
  );
  expect(problemsOf(await check(api, { path: "/x?n=2" }))).toEqual(["query.all.q: required but missing (string)"]);
});

it("gives a URL parser back any text that it was given, or refuses it", async () => {
  const api = apiOf({ "/x/{id}/y": { get: { parameters: [parameter("path", "id"), parameter("query", "q")] } } });
  const text = fc.string({ unit: fc.constantFrom(..."ab./\\%2e?#&=+; é\n'😀"), minLength: 1 });
  const property = fc.asyncProperty(text, text, async (id, q) => {
    const result = await check(api, { path: "/x/{id}/y", pathParams: { id }, query: { q } });
    if (!result.valid) return /segment/.test(problemsOf(result).join());
    const { pathname, searchParams } = new URL(result.request.url);
    expect(pathname.split("/").map(decodeURIComponent)).toEqual(["", "x", id, "y"]);
    expect([...searchParams]).toEqual([["q", q]]);
  });
  await fc.assert(property, { seed: 6, numRuns: 300 });
});
