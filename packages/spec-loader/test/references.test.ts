import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dump } from "js-yaml";
import { describe, expect, it } from "vitest";
import { createSpecSource } from "../src/index.js";
import { follow, load, redirect, serve, specReferencing, specWith, testdir } from "./support/index.js";

const PET = { type: "string" };

describe("a local spec", () => {
  const files = { "work/shared/pet.json": PET, "outside/pet.json": PET, "work/api/pet.json": PET };
  const loadWith = (ref, more = {}, options = (_root) => ({})) => {
    const root = testdir({ ...files, ...more, "work/api/spec.json": specReferencing({ Pet: ref, Good: "pet.json" }) });
    symlinkSync(join(root, "outside"), join(root, "work/api/linked"));
    symlinkSync(join(root, "work/.env"), join(root, "work/api/innocent.yaml"));
    return load("api/spec.json", { cwd: join(root, "work"), ...options(root) });
  };

  it.each(["pet.json", "./pet.json#", "../shared/pet.json", "my%20pet.json", "my pet.json"])(
    "reads %s",
    async (ref) => {
      const loaded = await loadWith(ref, { "work/api/my pet.json": PET });
      expect(follow(loaded, "Pet")).toEqual(PET);
      expect(loaded.refused).toEqual([]);
    },
  );

  it.each([
    ["../../outside/pet.json", "OPENAPI_REF_ROOT"],
    ["../../outside/missing.json", "OPENAPI_REF_ROOT"],
    ["%2e%2e/%2e%2e/outside/pet.json", "OPENAPI_REF_ROOT"],
    ["linked/pet.json", "OPENAPI_REF_ROOT"],
    ["../.env", "dotfile"],
    ["innocent.yaml", "dotfile"],
    ["../.secrets/keys.json", "dot folder"],
    ["../lookup.yaml", "the config file"],
    ["..%2Fshared/pet.json", "not a path on this machine"],
    ["data:application/json,{}", "neither a file"],
    ["missing.json", "missing.json does not exist"],
    ["../shared", "is a folder"],
    ["broken.yaml", "broken.yaml is not valid YAML at line 2"],
  ])("leaves %s unresolved with the reason, and the rest working", async (ref, reason) => {
    const secret = "token: hunter2";
    const more = {
      "work/.env": secret,
      "work/.secrets/keys.json": secret,
      "work/lookup.yaml": secret,
      "work/api/broken.yaml": "a: 1\n b: 2",
    };
    const loaded = await loadWith(ref, more, () => ({ forbiddenFiles: ["lookup.yaml"] }));
    expect(follow(loaded, "Pet")).toContain(reason);
    expect(loaded.refused).toEqual([{ document: expect.any(String), reason: expect.stringContaining(reason) }]);
    expect(follow(loaded, "Good")).toEqual(PET);
    expect(loaded.api.store.documents()).toHaveLength(2);
  });

  it("has the working folder replaced by refRoot", async () => {
    const options = (root) => ({ refRoot: join(root, "outside") });
    expect(follow(await loadWith("linked/pet.json", {}, options), "Pet")).toEqual(PET);
    expect(follow(await loadWith("../shared/pet.json", {}, options), "Pet")).toContain("OPENAPI_REF_ROOT");
  });

  it("does not get the whole disk when the working folder is its root", async () => {
    const root = testdir({ "api/spec.json": specReferencing({ Pet: "../pet.json" }), "pet.json": PET });
    expect(follow(await load(join(root, "api/spec.json"), { cwd: "/" }), "Pet")).toContain("OPENAPI_REF_ROOT");
  });

  it("reads its neighbours when it lies in a dot folder itself", async () => {
    const cwd = testdir({ ".specs/spec.json": specReferencing({ Pet: "pet.json" }), ".specs/pet.json": PET });
    expect(follow(await load(".specs/spec.json", { cwd }), "Pet")).toEqual(PET);
  });

  it("downloads only from allowed hosts", async () => {
    const { url, host, port, requests } = await serve({ "/pet.json": PET });
    const petWith = async (allowedRefHosts) =>
      follow(await loadWith(`${url}/pet.json`, {}, () => ({ allowedRefHosts })), "Pet");
    for (const hosts of [[], [`127.0.0.1:${port + 1}`], ["27.0.0.1"]]) {
      expect(await petWith(hosts)).toContain(`Add ${host} to OPENAPI_ALLOWED_REF_HOSTS`);
    }
    expect(requests).toEqual([]);
    for (const hosts of [[host], ["127.0.0.1"], ["*"], [` ${url}/ `]]) expect(await petWith(hosts)).toEqual(PET);
  });

  it("does not let a downloaded document read its files", async () => {
    const cwd = testdir({ "pet.json": PET });
    const { url } = await serve({ "/a.json": { $ref: pathToFileURL(join(cwd, "pet.json")).href } });
    const loaded = await load(specReferencing({ Pet: `${url}/a.json` }), { cwd, allowedRefHosts: ["*"] });
    expect(follow(loaded, "Pet")).toContain("a remote document may never read");
  });

  it("resolves each reference against its own file, through cycles, and reads Markdown as text", async () => {
    const cwd = testdir({
      "spec.yaml": dump({ ...specReferencing({ A: "m/a.yaml" }), "x-intro": { $ref: "intro.md" } }),
      "m/a.yaml": "properties: {b: {$ref: 'deep/b.json'}}",
      "m/deep/b.json": {
        properties: { a: { $ref: "../a.yaml" }, root: { $ref: "../../spec.yaml#/components/schemas/A" } },
      },
      "intro.md": "# Title\n\nkey: a: b",
    });
    const { api, refused } = await load("spec.yaml", { cwd });
    expect(refused).toEqual([]);
    expect(api.store.documents().map((url) => url.slice(`file://${cwd}/`.length))).toEqual([
      "spec.yaml",
      "intro.md",
      "m/a.yaml",
      "m/deep/b.json",
    ]);
  });
});

describe("a remote spec", () => {
  it("reads its own origin, and no other", async () => {
    const other = await serve({ "/pet.json": PET });
    const spec = specReferencing({ Own: "pet.json", Other: `${other.url}/pet.json` });
    const { url } = await serve({ "/v1/spec": spec, "/v1/pet.json": PET });
    const loaded = await load(`${url}/v1/spec`);
    expect(follow(loaded, "Own")).toEqual(PET);
    expect(follow(loaded, "Other")).toContain("OPENAPI_ALLOWED_REF_HOSTS");
    expect(other.requests).toEqual([]);
    expect(follow(await load(`${url}/v1/spec`, { allowedRefHosts: [other.host] }), "Other")).toEqual(PET);
  });

  it("never reads from disk", async () => {
    const cwd = testdir({ "pet.json": PET });
    const file = pathToFileURL(join(cwd, "pet.json")).href;
    const { url } = await serve({
      "/spec": specReferencing({ Direct: file, Moved: "moved" }),
      "/moved": redirect(file),
    });
    const loaded = await load(`${url}/spec`, { cwd, allowedRefHosts: ["*"] });
    expect(follow(loaded, "Direct")).toContain("a remote document may never read");
    expect(follow(loaded, "Moved")).toContain("redirects to no HTTP(S) URL");
  });

  it("follows a reference's redirect only to an allowed place", async () => {
    const other = await serve({ "/pet.json": PET });
    const { url } = await serve({
      "/spec": specReferencing({ Pet: "pet.json" }),
      "/pet.json": redirect(`${other.url}/pet.json`),
    });
    expect(follow(await load(`${url}/spec`), "Pet")).toContain(`Add ${other.host} to OPENAPI_ALLOWED_REF_HOSTS`);
    expect(other.requests).toEqual([]);
    expect(follow(await load(`${url}/spec`, { allowedRefHosts: [other.host] }), "Pet")).toEqual(PET);
  });

  it("resolves references against the place that a redirect led to", async () => {
    const { url } = await serve({
      "/latest": redirect("/v2/spec"),
      "/v2/spec": specReferencing({ Pet: "pet.json" }),
      "/v2/pet.json": PET,
    });
    expect(follow(await load(`${url}/latest`), "Pet")).toEqual(PET);
  });

  it("downloads a document once, however often it is named", async () => {
    const { url, requests } = await serve({
      "/spec": specReferencing({ A: "all#/A", B: "./all#/B" }),
      "/all": { A: PET, B: { $ref: "all#/A" } },
    });
    expect(follow(await load(`${url}/spec`), "B")).toEqual(PET);
    expect(requests.map((request) => request.url)).toEqual(["/spec", "/all"]);
  });
});

describe.each([
  ["JSON", JSON.stringify],
  ["YAML", (spec) => dump(spec, { noRefs: true })],
])("in %s", (_, format) => {
  const ref = { $ref: "pet.json" };
  const loadSchema = (schema, files = { "pet.json": PET }) =>
    load("spec", {
      cwd: testdir({ ...files, spec: format({ ...specWith(), components: { schemas: { S: schema } } }) }),
    });

  it.each([
    { example: ref },
    { examples: [ref] },
    { default: ref },
    { const: ref },
    { enum: [ref] },
    { "x-examples": { a: ref } },
    { examples: { a: { value: ref } } },
  ])("takes the $ref in %j for data", async (schema) =>
    expect((await loadSchema(schema)).api.store.documents()).toHaveLength(1),
  );

  it.each([
    { properties: { example: ref } },
    { properties: { default: { items: ref } } },
    { examples: { named: ref } },
    { discriminator: { propertyName: "kind", mapping: { pet: "pet.json" } } },
    { discriminator: { propertyName: "kind", defaultMapping: "./pet.json" } },
  ])("follows the reference in %j", async (schema) =>
    expect((await loadSchema(schema)).api.store.documents()).toHaveLength(2),
  );

  it("does not report the files that a bundle's mappings still name", async () => {
    const schema = { discriminator: { propertyName: "kind", mapping: { pet: "models/pet.yml#/pet" } } };
    expect((await loadSchema(schema)).refused).toEqual([]);
  });

  it("needs no download for a reference to the document's $self", async () => {
    const $self = "https://specs.test/pets";
    const schemas = { Pet: PET, Same: { $ref: `${$self}#/components/schemas/Pet` } };
    const { api, refused } = await createSpecSource({
      spec: { openapi: "3.2.0", $self, components: { schemas } },
    }).load();
    expect([refused, api.findSchema("Same").unresolved]).toEqual([[], []]);
  });

  it("needs no download for a reference to an $id", async () => {
    const schema = { properties: { a: { $ref: "urn:shop:pet" }, b: { $id: "urn:shop:pet", ...PET } } };
    expect((await loadSchema(schema)).refused).toEqual([]);
  });
});
