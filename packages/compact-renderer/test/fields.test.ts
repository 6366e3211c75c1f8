import { describe, expect, it } from "vitest";
import { endpoint, json, manyFields, object, ref, schemaAnswer, string, times, withBody } from "./helpers.js";

const schemas = {
  Box: object({ probe: ref("Probe"), "@odata.id": object({ deep: string }) }),
  Probe: object({ port: { type: "integer" } }),
  Card: object({ cvc: string }),
  Bank: object({ iban: string }),
};
const operation = {
  parameters: [{ name: "unit", in: "query", schema: { enum: times(300, (index) => `u${index}`) } }],
  ...withBody(
    object({
      main: { type: "array", items: ref("Box") },
      spare: { type: "object", additionalProperties: ref("Box") },
      source: { oneOf: [ref("Card"), ref("Bank")] },
      "ids[]": string,
    }),
  ),
  responses: {
    200: { ...json(object({ ok: string })), headers: { ETag: { schema: string } } },
    "4XX": json(object({ error: object({ code: string }) })),
  },
};
const open = async (...fields) => (await endpoint(operation, { schemas, fields })).text;

describe("fields", () => {
  it("returns only what was asked for", async () => {
    expect(await open("body.source", "4XX.error")).toMatchInlineSnapshot(`
      "POST /x — Do it
      body.source?: Card | Bank
      4XX.error?: object
        code?: string

      Card = {
        cvc?: string
      }

      Bank = {
        iban?: string
      }"
    `);
  });

  it.each([
    ["body.main.probe.port", "body.main.probe.port?: integer"],
    ["body.main[0].probe", "port?: integer"],
    ["body.main[].@odata.id.deep", "deep?: string"],
    ["body.spare.probe", "port?: integer"],
    ["body.spare.*.probe", "port?: integer"],
    ["body.source.iban", "body.source.iban?: string"],
    ["body.source.Card", "cvc?: string"],
    ["body.ids[]", "body.ids[]?: string"],
    ["BODY.Main", "probe?: Probe"],
    ["4xx.error.code", "4XX.error.code?: string"],
    ["response.ok", "200.ok?: string"],
    ["responses.200.headers.etag", "200.headers.ETag?: string"],
    ["query.unit", '"u299"'],
    ["unit", '"u299"'],
    ["Probe.port", "port?: integer"],
    ["Bank", "iban?: string"],
  ])("reaches %s", async (path, line) => expect(await open(path)).toContain(line));

  it("finds every path that ends in a bare name, and spells the field out once", async () => {
    expect(await open("probe")).toContain("body.main.probe?: Probe\n(also at): body.spare.probe\n");
  });

  it("lists the valid next steps for a wrong path, the closest first", async () => {
    await expect(open("body.main.prob")).rejects.toThrow('Valid steps after "body.main": probe, @odata.id.');
    await expect(open("nothing")).rejects.toThrow("Valid first steps: query, body, 200, 4XX.");
    await expect(open("200.ok.more")).rejects.toThrow('"200.ok" has no fields.');
  });

  it("keeps the right paths beside a wrong one", async () => {
    expect(await open("body.nope", "200.ok")).toMatch(/200\.ok\?: string\nNo field is at "body\.nope"/);
  });

  it("gives up on a name that a web of cycles lacks", async () => {
    const web = Object.fromEntries(
      times(60, (index) => [`S${index}`, object(Object.fromEntries(times(60, (to) => [`to${to}`, ref(`S${to}`)])))]),
    );
    await expect(endpoint(withBody(ref("S0")), { schemas: web, fields: ["absent"] })).rejects.toThrow("No field is at");
  });
});

describe("a schema's answer", () => {
  const uses = (schema) => ({ get: { responses: { 200: json(schema) } } });

  it("shows nested schemas and who uses it, directly and not", async () => {
    const paths = { "/probe": uses(ref("Probe")), "/box": uses(ref("Box")) };
    expect((await schemaAnswer("probe", schemas, { paths })).text).toMatchInlineSnapshot(`
      "Probe = {
        port?: integer
      }

      used by:
        GET /probe
      used through other schemas by:
        GET /box (via Box)"
    `);
    expect((await schemaAnswer("Box", schemas, { paths })).text).toContain("\nProbe = {");
  });

  it("folds a long list of users, and opens it", async () => {
    const paths = Object.fromEntries(times(30, (index) => [`/p${index}`, uses(ref("Card"))]));
    const { text, folded } = await schemaAnswer("Card", schemas, { paths });
    expect(text).toContain("… (30 endpoints)");
    expect((await schemaAnswer("Card", schemas, { paths, fields: folded })).text).toContain("GET /p29");
  });

  it("shows an enum whole when it is the schema asked for", async () => {
    expect((await schemaAnswer("E", { E: { enum: times(99, String) } })).text).toContain('"98"');
  });

  it("takes fields", async () => {
    const all = { ...schemas, Big: object({ ...manyFields(400), box: ref("Box") }) };
    expect((await schemaAnswer("Big", all)).folded).toEqual(["box"]);
    expect((await schemaAnswer("Big", all, { fields: ["box.probe"] })).text).toMatch(
      /^Big:\n {2}box\.probe\?: Probe\n/,
    );
  });
});
