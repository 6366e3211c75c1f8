import { describe, expect, it } from "vitest";
import { apiFromDocument } from "../src/index.js";
import { json, sketch, withEndpoints, withFiles } from "./specs.js";

const string = { type: "string" };
const read = (operation, root = {}, path = "/a") =>
  withEndpoints([[`POST ${path}`, operation]], root).operation(`POST ${path}`);
const contents = (owner) => owner.contents.map(({ mediaType, schema }) => `${mediaType}: ${schema && sketch(schema)}`);

describe("the outline", () => {
  it.each([
    [{}, []],
    [
      { paths: { "x-root": { get: {} }, "/a": { GET: {}, put: null, "x-post": {}, parameters: [] }, "/b": null } },
      ["GET /a"],
    ],
    [{ paths: { "/a": { query: {}, additionalOperations: { COPY: {}, "no way": {} } } } }, ["QUERY /a", "COPY /a"]],
    [{ paths: { "/a": { get: {} }, "/b": { $ref: "#/paths/~1a", put: {} } } }, ["GET /a", "GET /b", "PUT /b"]],
    [{ "x-ms-paths": { "/a?op=x": { get: {} } } }, ["GET /a?op=x"]],
    [
      { webhooks: { paid: { post: {} } }, "x-webhooks": { paid: { post: {} } }, paths: { "/a": { get: {} } } },
      ["GET /a", "POST paid"],
    ],
  ])("of %j is %j", (document, keys) => {
    const api = apiFromDocument(document);
    expect(api.outline.map(({ key }) => key)).toEqual(keys);
    for (const key of keys) expect(api.findOperations(key).map((found) => found.key)).toEqual([key]);
  });

  it.each([
    [{ summary: "Add a pet." }, "Add a pet."],
    [{ summary: "Add\n  a <b>pet</b>" }, "Add a pet"],
    [
      { summary: " ", description: "<p>Adds a pet, e.g. A cat, to the store.</p><p>It is then listed.</p>" },
      "Adds a pet, e.g. A cat, to the store.",
    ],
    [{ summary: "word ".repeat(400) }, `${"word ".repeat(20).trim()}…`],
    [{ summary: 404 }, "404"],
    [{ operationId: "pets_addPet" }, "Pets add pet"],
    [{}, "Post pets toys"],
  ])("has a summary in case %#", (operation, wanted) =>
    expect(read(operation, {}, "/pets/{id}/toys").summary).toBe(wanted),
  );

  it("follows references where split specs put them, and reports those that fail", () => {
    const api = withFiles({
      "api.yaml": { info: { version: 2, description: { $ref: "text.yaml#/intro" } }, paths: { $ref: "paths.yaml" } },
      "paths.yaml": { "/a": { get: { $ref: "get.yaml" } }, "/b": { $ref: "gone.yaml" } },
      "get.yaml": { tags: "pets", deprecated: true, description: { $ref: "text.yaml#/intro" } },
      "text.yaml": { intro: "Hello." },
    });
    expect(api.info).toEqual({ title: "Untitled API", version: "2", description: "Hello." });
    expect(api.outline).toMatchObject([{ key: "GET /a", summary: "Hello.", tags: ["pets"], deprecated: true }]);
    expect(api.unresolvedPaths).toMatchObject([{ path: "/b", unresolved: { ref: "gone.yaml" } }]);
    expect(api.operation("PUT /a")).toBeUndefined();
  });
});

describe("parameters", () => {
  const array = { type: "array", items: string };

  it.each([
    [{ in: "query", schema: array }, "form", true],
    [{ in: "query", schema: array, explode: false }, "form", false],
    [{ in: "query", style: "deepObject", explode: true }, "deepObject", true],
    [{ in: "header", schema: array }, "simple", false],
    [{ in: "path", style: "matrix" }, "matrix", false],
    [{ in: "cookie", style: "cookie" }, "cookie", true],
    [{ in: "query", ...array }, "form", false],
    [{ in: "query", ...array, collectionFormat: "multi" }, "form", true],
    [{ in: "query", ...array, collectionFormat: "ssv" }, "spaceDelimited", false],
    [{ in: "query", ...array, collectionFormat: "tsv" }, "tabDelimited", false],
    [{ in: "query", ...array, collectionFormat: "pipes" }, "pipeDelimited", false],
  ])("writes %j in the style %s", (fields, style, explode) => {
    expect(read({ parameters: [{ name: "p", ...fields }] }).parameters).toMatchObject([
      { in: fields.in, style, explode },
    ]);
  });

  it.each([
    [
      { in: "query", type: "integer", minimum: 1 },
      { required: false, schema: { types: ["integer"], constraints: { minimum: 1 } } },
    ],
    [
      { in: "querystring", ...json(string) },
      { in: "querystring", mediaType: "application/json", schema: { types: ["string"] } },
    ],
    [
      { in: "Header", required: "true", examples: { a: { value: 0 } } },
      { in: "header", required: true, example: 0 },
    ],
  ])("reads %j", (fields, wanted) =>
    expect(read({ parameters: [{ name: "p", ...fields }] }).parameters).toMatchObject([wanted]),
  );

  it("lets an operation replace its path's parameter of the same name and place", () => {
    const list = (description, ...places) => places.map(([name, place]) => ({ name, in: place, description }));
    const parameters = list("path", ["id", "path"], ["id", "query"], ["X-A", "header"]);
    const get = { parameters: list("own", ["id", "query"], ["x-a", "header"]) };
    const operation = apiFromDocument({ paths: { "/{id}": { parameters, get } } }).operation("GET /{id}");
    expect(operation.parameters.map((each) => `${each.in} ${each.description} ${each.required}`)).toEqual([
      "path path true",
      "query own false",
      "header own false",
    ]);
  });

  it.each([
    ["/a/{id}", [], [{ name: "id", in: "path", required: true, spansSlashes: false }]],
    ["/a/:id", [], [{ name: "id", in: "path" }]],
    ["/a/{id?}", [{ name: "id", in: "path" }], [{ name: "id" }]],
    ["/a/{key+}", [{ name: "key+", in: "path" }], [{ name: "key", spansSlashes: true }]],
    ["/a?q={q}", [{ name: "q", in: "query" }], [{ name: "q", in: "query" }]],
  ])("settles the variables of %s", (path, parameters, wanted) =>
    expect(read({ parameters }, {}, path).parameters).toMatchObject(wanted),
  );

  it("keeps the good parameters beside a broken one", () => {
    const parameters = [{ $ref: "#/none" }, { $ref: "#/parameters/p", description: "Mine." }, null];
    expect(
      read({ parameters }, { parameters: { p: { name: "p", in: "query", description: "Shared." } } }),
    ).toMatchObject({
      parameters: [{ name: "p", description: "Mine." }],
      unresolvedParameters: [{ ref: "#/none" }],
    });
  });
});

describe("bodies", () => {
  const body = { name: "b", in: "body", schema: string };
  const field = { name: "a", in: "formData", type: "string", required: true };
  const file = { name: "f", in: "formData", type: "file" };

  it.each([
    [
      { requestBody: { content: { "text/plain": { schema: string }, "image/*": null } } },
      {},
      ["text/plain: string", "image/*: undefined"],
    ],
    [{ parameters: [body] }, {}, ["application/json: string"]],
    [{ parameters: [body] }, { consumes: ["text/xml"] }, ["text/xml: string"]],
    [{ parameters: [body], consumes: ["text/csv"] }, { consumes: ["text/xml"] }, ["text/csv: string"]],
    [
      { parameters: [field] },
      { consumes: ["application/json"] },
      ["application/x-www-form-urlencoded: object {a: string}"],
    ],
    [{ parameters: [field, file] }, {}, ["multipart/form-data: object {a: string, f?: string}"]],
  ])("reads %j under %j", (fields, root, wanted) => {
    const operation = read(fields, root);
    expect(contents(operation.requestBody)).toEqual(wanted);
    expect(operation.parameters).toEqual([]);
  });

  it("reads encodings, examples and streams", () => {
    const media = {
      itemSchema: string,
      examples: { one: { $ref: "#/example" } },
      encoding: { a: { style: "deepObject" }, b: { contentType: "image/png" } },
    };
    const [content] = read({ requestBody: { content: { "multipart/mixed": media } } }, { example: { dataValue: 1 } })
      .requestBody.contents;
    expect(content).toMatchObject({ isStream: true, examples: [{ name: "one", value: 1 }] });
    expect(Object.fromEntries(content.encoding)).toMatchObject({
      a: { serialization: { style: "deepObject" } },
      b: { contentType: "image/png", serialization: undefined },
    });
  });

  it("tells a missing body from a broken one", () => {
    expect(read({}).requestBody).toBeUndefined();
    expect(read({ requestBody: { $ref: "#/none" } }).requestBody.unresolved.ref).toBe("#/none");
  });
});

describe("responses", () => {
  it("sorts them, and keeps a broken one", () => {
    const { responses } = read({
      responses: { default: {}, "4xx": {}, "x-note": {}, 404: { $ref: "#/none" }, 200: "Fine" },
    });
    expect(responses.map(({ status }) => status)).toEqual(["200", "404", "4XX", "default"]);
    expect(responses.slice(0, 2)).toMatchObject([{ description: "Fine" }, { unresolved: { ref: "#/none" } }]);
  });

  it("reads Swagger 2's schema and headers", () => {
    const [response] = read(
      { responses: { 200: { schema: string, headers: { Left: { type: "integer" } } } } },
      { produces: ["text/csv"] },
    ).responses;
    expect(contents(response)).toEqual(["text/csv: string"]);
    expect(response.headers).toMatchObject([{ name: "Left", schema: { types: ["integer"] } }]);
  });

  it("reads links and callbacks", () => {
    const links = { next: { operationId: "getA", parameters: { id: "$response.body#/id" } } };
    const callbacks = { done: { "{$request.body#/url}": { post: { requestBody: json(string) } } } };
    const operation = read(
      { responses: { 201: { links } }, callbacks },
      { security: [{ key: [] }], servers: [{ url: "/v1" }] },
    );
    expect(operation.responses[0].links).toMatchObject([
      { name: "next", target: "getA", parameters: links.next.parameters },
    ]);
    expect(operation.callbacks).toMatchObject([
      { name: "done", operation: { key: "POST {$request.body#/url}", parameters: [], security: [], servers: [] } },
    ]);
  });
});
