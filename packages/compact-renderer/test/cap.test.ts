import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { present, renderList, renderRawEndpoint } from "../src/index.js";
import {
  allPages,
  apiOf,
  endpoint,
  frameOf,
  json,
  manyFields,
  object,
  ref,
  string,
  textOf,
  times,
  tokensOf,
  withBody,
} from "./helpers.js";

const parameters = (count, description) =>
  times(count, (index) => ({ name: `filter_${index}`, in: "query", schema: string, description }));
const noise = (length) => times(length, (index) => "#qZ7%^x|"[(index * index + (index >> 3)) % 8]).join("");

async function pagesOf(operation, options = {}) {
  const pages = await allPages((page) => endpoint(operation, { ...options, page }));
  for (const { text } of pages) expect(tokensOf(text)).toBeLessThanOrEqual(options.frame?.maxTokens ?? 8000);
  return pages;
}

describe("the cap", () => {
  it("drops descriptions before inputs", async () => {
    const [page, ...more] = await pagesOf({
      parameters: parameters(582, "Narrows the list to the rows that hold this value."),
    });
    expect(more).toEqual([]);
    expect(page.text).toMatch(/filter_581\?: string\nMore text/);
  });

  it.each(["compact", "markdown", "json"])("pages %s at a line, and loses or repeats no input", async (format) => {
    const pages = await pagesOf(
      { parameters: parameters(400, "Some words.") },
      { detail: "full", frame: { format, maxTokens: 900 } },
    );
    expect(pages.flatMap(({ text }) => text.match(/filter_\d+/g))).toEqual(times(400, (index) => `filter_${index}`));
    expect(pages[0].text).toContain("Go on with page: 2.");
    expect(pages.at(-1).text).not.toContain("Go on with");
    expect(pages[1].text).toContain("POST /x");
    if (format === "json") for (const { text, ...data } of pages) expect(JSON.parse(text)).toEqual(data);
  });

  it("wraps an enum and a pattern that are longer than a page", async () => {
    const pattern = noise(22_190);
    const operation = withBody(
      object({ unit: { enum: times(2477, (index) => `U${index}X`) }, code: { type: "string", pattern } }),
    );
    const joined = async (path) =>
      (await pagesOf(operation, { fields: [path] }))
        .flatMap(({ blocks }) => blocks[0].children.map(({ text }) => text))
        .join("");
    expect((await joined("body.unit")).match(/U\d+X/g)).toHaveLength(2477);
    expect(await joined("body.code")).toContain(pattern);
  });

  it("holds for text that is dense in tokens, with a long footer", async () => {
    const frame = {
      maxTokens: 500,
      warnings: times(50, () => "龘".repeat(400)),
      notes: times(50, () => noise(400)),
      source: noise(3000),
    };
    expect(
      (await pagesOf({ description: "龘🀄 <|endoftext|> ".repeat(200) }, { detail: "full", frame })).length,
    ).toBeGreaterThan(5);
  });

  it("opens with full as much as fits, on one page", async () => {
    const schemas = Object.fromEntries(
      times(200, (index) => [`S${index}`, object({ ...manyFields(30), next: ref(`S${(index + 1) % 200}`) })]),
    );
    const pages = await pagesOf(withBody(ref("S0")), { schemas, detail: "full" });
    expect(pages).toHaveLength(1);
    expect(tokensOf(pages[0].text)).toBeGreaterThan(6000);
  });

  it("ends its pages at the same lines whatever the footer says", async () => {
    const operation = { parameters: parameters(300, "Some words.") };
    const read = (frame) => endpoint(operation, { detail: "full", page: 3, frame: { maxTokens: 900, ...frame } });
    const warned = await read({ warnings: ["The server is down."], source: "spec read 10m ago from a.yaml" });
    expect(warned.blocks).toEqual((await read({})).blocks);
    expect(warned.text).toMatch(/Warning: The server is down\.\nspec read 10m ago from a\.yaml$/);
  });

  it("refuses a page that is not there", async () => {
    await expect(endpoint({}, { page: 2 })).rejects.toThrow("this answer has 1 page.");
    await expect(endpoint({}, { page: 0 })).rejects.toThrow("from 1");
  });

  it("ends an answer without pages with its own note", async () => {
    const blocks = times(2000, (index) => ({ kind: "text", text: `line ${index}` }));
    expect((await present({ blocks, cutNote: "Cut." }, frameOf({ maxTokens: 500 }))).text).toMatch(/line \d+\nCut\.$/);
  });
});

describe("raw", () => {
  const paths = {
    "/x": {
      parameters: [{ name: "a", in: "query" }],
      get: { responses: { 200: json(ref("A")) } },
      put: { summary: "NO" },
    },
  };
  const schemas = { A: object({ b: ref("B") }), B: { type: "integer", maximum: 9223372036854775807n }, Other: string };
  const api = apiOf(paths, schemas);

  it("is the endpoint's YAML with what it references", async () => {
    const { text } = await renderRawEndpoint(api, api.findOperations("GET /x"), 1, frameOf());
    const { put: _put, ...item } = paths["/x"];
    expect(parse(text, { intAsBigInt: true })).toEqual({
      paths: { "/x": item },
      components: { schemas: { A: schemas.A, B: schemas.B } },
    });
  });

  it("gives the whole document in pages that join up", async () => {
    const big = apiOf(
      paths,
      { Wide: { ...object(manyFields(600)), description: "One.\n\n  Two." } },
      { tags: [{ name: "t" }] },
    );
    const pages = await allPages((page) => renderList(big, { raw: true, page }, frameOf({ maxTokens: 700 })));
    expect(Math.max(...pages.map(({ text }) => tokensOf(text)))).toBeLessThanOrEqual(700);
    const yaml = pages.flatMap(({ blocks }) => blocks.map(({ text }) => text)).join("\n");
    expect(parse(yaml)).toEqual(big.store.get(big.store.rootUrl, []));
  });
});

describe("markdown", () => {
  it("keeps a spec's bars, backticks and HTML as text", async () => {
    const schema = { enum: ["a|b"] };
    const text = await textOf(
      { parameters: [{ name: "q", in: "query", schema, description: "Use `x|y` or <thing> \\| z" }] },
      { frame: { format: "markdown" } },
    );
    expect(text).toMatchInlineSnapshot(`
      "## POST /x — Do it

      - server: not declared
      - auth: not declared

      ### query

      | Name | Type | Required | Constraints | Description |
      |---|---|---|---|---|
      | q | "a\\|b" | no |  | Use \\\`x\\|y\\\` or \\<thing> \\\\\\| z |"
    `);
  });

  it("fences raw text with more backticks than it holds", async () => {
    const api = apiOf({ "/x": { get: { description: "```\ncode\n```" } } });
    const { text } = await renderRawEndpoint(api, api.findOperations("/x"), 1, frameOf({ format: "markdown" }));
    expect(text).toMatch(/^````\n[\s\S]*\n````$/);
  });
});
