// Kinds of input, end to end through the built bin. Each also proves that its lazily loaded code survives bundling.
import { expect, it } from "vitest";
import { folderWith, run } from "./helpers.js";

const head = (version = "3.0.3") => `openapi: ${version}\ninfo: {title: T, version: "1"}\n`;
const returning = (schema) => `responses: {200: {description: OK, content: {application/json: {schema: ${schema}}}}}`;

it.each([
  {
    kind: "Swagger 2 with a base path, a form upload and a collection format",
    files: {
      "s.yaml": `swagger: 2.0\nhost: h.test\nbasePath: /v1\npaths:\n  /scans:\n    post:\n      consumes: [multipart/form-data]\n      parameters:\n        - {name: image, in: formData, type: file, required: true}\n        - {name: ids, in: query, type: array, collectionFormat: pipes, items: {type: integer}}`,
    },
    args: ["endpoint", "https://h.test/v1/scans"],
    shows: ["image: string (binary)", "ids?: integer[] (style: pipeDelimited", "multipart/form-data"],
  },
  {
    kind: "YAML with a BOM, CRLF, merge keys, a repeated key and plain scalars",
    files: {
      "s.yaml":
        `\ufeff${head()}x-base: &base {in: query, schema: {type: integer}}\npaths:\n  /a:\n    get:\n      summary: Old\n      summary: New\n      parameters:\n        - {<<: *base, name: land, schema: {enum: [NO, on, 2024-01-02]}}`.replaceAll(
          "\n",
          "\r\n",
        ),
    },
    args: ["endpoint", "/a"],
    shows: ["GET /a — New", 'land?: "NO" | "on" | "2024-01-02"'],
  },
  {
    kind: "JSON with a 64-bit bound and properties named like keywords",
    files: {
      "s.yaml":
        '{"openapi":"3.1.0","components":{"schemas":{"A":{"properties":{"$ref":{"type":"integer","maximum":9223372036854775807},"__proto__":{"type":"boolean"}}}}}}',
    },
    args: ["schema", "a"],
    shows: ["$ref?: integer (maximum: 9223372036854775807)", "__proto__?: boolean"],
  },
  {
    kind: "files that refer to each other, two of them with one schema name",
    files: {
      "s.yaml": `${head()}paths:\n  /a: {get: {${returning("{$ref: 'm/one.yaml#/Node'}")}}}`,
      "m/one.yaml": "Node: {properties: {left: {$ref: 'two.yaml#/Node'}}}",
      "m/two.yaml": "Node: {properties: {back: {$ref: 'one.yaml#/Node'}, gone: {$ref: '#/Gone'}}}",
    },
    args: ["endpoint", "/a"],
    shows: ["left?: ", "back?: ", "gone?: unresolved reference #/Gone"],
  },
  {
    kind: "3.2 with QUERY, a querystring and a stream",
    files: {
      "s.yaml": `${head("3.2.0")}paths:\n  /a:\n    query:\n      parameters: [{name: q, in: querystring, content: {application/x-www-form-urlencoded: {schema: {properties: {near: {type: string}}}}}}]\n      responses: {200: {content: {application/jsonl: {itemSchema: {properties: {hit: {type: number}}}}}}}`,
    },
    args: ["endpoint", "QUERY /a"],
    shows: ["near?: string", "application/jsonl", "hit?: number"],
  },
  {
    kind: "webhooks only, in Japanese",
    files: { "s.yaml": `${head("3.1.0")}webhooks:\n  shipped: {post: {summary: 商品が発送されました}}` },
    args: ["search", "発送"],
    shows: ["POST shipped — 商品が発送されました (webhook)"],
  },
  {
    kind: "a regular expression in a query",
    files: { "s.yaml": `${head()}paths:\n  /a1: {get: {}}\n  /b: {get: {}}` },
    args: ["search", "path:/a[0-9]/"],
    shows: ["GET /a1"],
  },
  {
    kind: "a Postman collection",
    files: {
      "s.yaml": {
        info: { name: "P", schema: "https://schema.getpostman.com/json/collection/v2.1.0/collection.json" },
        item: [{ name: "Get a cat", request: { method: "GET", url: "https://h.test/cats/:id" } }],
      },
    },
    args: ["endpoint", "/cats/7"],
    shows: ["GET /cats/{id} — Get a cat"],
  },
  {
    kind: "an answer that needs the tokenizer to stay under the cap",
    files: {
      "s.yaml": {
        openapi: "3.0.0",
        components: { schemas: { Unit: { enum: Array.from({ length: 3000 }, (_, index) => `U${index}`) } } },
      },
    },
    args: ["schema", "Unit"],
    shows: ['"U0" | "U1"', "Go on with page: 2."],
  },
])("reads $kind", async ({ files, args, shows }) => {
  const { stdout, stderr } = await run([...args, "--spec", "s.yaml"], { cwd: folderWith(files) });
  expect(stderr).toBe("");
  for (const text of shows) expect(stdout).toContain(text);
});
