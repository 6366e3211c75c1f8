import { renameSync, rmSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  createClock,
  follow,
  open,
  pathsOf,
  serve,
  settle,
  specReferencing,
  specWith,
  testdir,
  write,
} from "./support/index.js";

const HOUR = 3600;

/** A route that serves `state.spec` with an ETag, and records its statuses. */
const tagged = (state) => (request, response) => {
  const etag = `"${btoa(JSON.stringify(state.spec))}"`;
  const code = request.headers["if-none-match"] === etag ? 304 : 200;
  state.statuses.push(code);
  response.writeHead(code, { etag }).end(code === 200 ? JSON.stringify(state.spec) : undefined);
};

/** Stands for a host that is not on loopback, and sends its requests to a server that is. */
const remote = (server) => ({
  spec: "http://specs.test/spec",
  fetch: (url, init) => fetch(server.url + new URL(url).pathname, init),
});

describe("a local spec", () => {
  it("keeps its model while it is unchanged, even if it is saved again", async () => {
    const cwd = testdir({ spec: specWith("/a") });
    const source = open("spec", { cwd });
    const { api } = await source.load();
    write(cwd, { spec: specWith("/a") });
    expect((await source.load()).api).toBe(api);
  });

  it("is read again after every edit, however quick", async () => {
    const cwd = testdir();
    const source = open("spec", { cwd });
    for (let edit = 10; edit < 60; edit++) {
      write(cwd, { spec: specWith(`/${edit}`) });
      expect(pathsOf(await source.load())).toEqual([`/${edit}`]);
    }
  });

  it("is read again after an edit that keeps its size and time, also by a later process", async () => {
    const [cwd, cacheDir] = [testdir({ spec: specWith("/a") }), testdir()];
    const file = join(cwd, "spec");
    utimesSync(file, 1000, 1000);
    await settle();
    const source = open("spec", { cwd, cacheDir });
    await source.load();
    await source.flush();
    const before = statSync(file);
    write(cwd, { spec: specWith("/b") });
    utimesSync(file, 1000, 1000);
    expect(statSync(file)).toMatchObject({ size: before.size, mtimeMs: before.mtimeMs });
    const later = open("spec", { cwd, cacheDir });
    expect(later.fingerprint()).toBeUndefined();
    expect(pathsOf(await later.load())).toEqual(["/b"]);
    expect(pathsOf(await source.load())).toEqual(["/b"]);
  });

  it("follows its referenced files as they change, appear and are dropped", async () => {
    const cwd = testdir({ spec: specReferencing({ A: "a.json" }), "a.json": { type: "string" } });
    const source = open("spec", { cwd });
    const after = async (files) => {
      write(cwd, files);
      await settle();
      return source.load();
    };
    expect(follow(await after({}), "A")).toEqual({ type: "string" });
    expect(follow(await after({ "a.json": { $ref: "b.json" } }), "A")).toContain("b.json does not exist");
    expect(follow(await after({ "b.json": { type: "integer" } }), "A")).toEqual({ type: "integer" });
    expect((await after({ "a.json": {} })).api.store.documents()).toHaveLength(2);
  });

  it("is read again when another file is moved over it", async () => {
    const cwd = testdir({ spec: specWith("/a"), next: specWith("/b") });
    await settle();
    const source = open("spec", { cwd });
    await source.load();
    renameSync(join(cwd, "next"), join(cwd, "spec"));
    expect(pathsOf(await source.load())).toEqual(["/b"]);
  });

  it("loses a referenced file that becomes a link to a forbidden place", async () => {
    const root = testdir({
      "api/spec": specReferencing({ A: "a.json" }),
      "api/a.json": {},
      "secret.json": { secret: 1 },
    });
    await settle();
    const source = open("spec", { cwd: join(root, "api") });
    await source.load();
    rmSync(join(root, "api/a.json"));
    symlinkSync(join(root, "secret.json"), join(root, "api/a.json"));
    expect(follow(await source.load(), "A")).toContain("OPENAPI_REF_ROOT");
  });
});

describe("a remote spec", () => {
  async function start(options = {}) {
    const state = { spec: specWith("/a"), statuses: [] };
    const server = await serve({ "/spec": tagged(state) });
    const clock = createClock();
    const { spec, fetch } = remote(server);
    const restart = () => open(spec, { fetch, ...clock, ...options });
    return { state, clock, restart, source: restart() };
  }

  it("is kept for 6 hours, also on disk, and then revalidated with its ETag", async () => {
    const { state, clock, source, restart } = await start({ cacheDir: testdir() });
    const { api, readAt } = await source.load();
    await source.flush();
    clock.advance(6 * HOUR - 1);
    expect((await source.load()).readAt).toBe(readAt);
    expect((await restart().load()).readAt).toBe(readAt);
    expect(state.statuses).toEqual([200]);

    clock.advance(1);
    const revalidated = await source.load();
    expect(revalidated.api).toBe(api);
    expect(revalidated.readAt).toBe(clock.now());
    state.spec = specWith("/b");
    clock.advance(6 * HOUR);
    expect(pathsOf(await source.load())).toEqual(["/b"]);
    expect(state.statuses).toEqual([200, 304, 200]);
  });

  it("has its lifetime from a setting", async () => {
    const { state, clock, source } = await start({ freshness: { remoteTtlSeconds: 10 } });
    await source.load();
    clock.advance(10);
    await source.load();
    expect(state.statuses).toEqual([200, 304]);
  });

  it("is revalidated with Last-Modified", async () => {
    const modified = new Date(0).toUTCString();
    const { url, requests } = await serve({
      "/spec": (request, response) =>
        response
          .writeHead(request.headers["if-modified-since"] ? 304 : 200, { "last-modified": modified })
          .end(JSON.stringify(specWith("/a"))),
    });
    const clock = createClock();
    const source = open(`${url}/spec`, clock);
    await source.load();
    clock.advance(2);
    expect(await source.load()).toMatchObject({ warnings: [], readAt: clock.now() });
    expect(requests.map(({ headers }) => headers["if-modified-since"])).toEqual([undefined, modified]);
  });

  it("on loopback is checked again within seconds", async () => {
    const { url, routes } = await serve({ "/spec": specWith("/a") });
    const clock = createClock();
    const source = open(`${url}/spec`, clock);
    await source.load();
    routes["/spec"] = specWith("/b");
    expect(pathsOf(await source.load())).toEqual(["/a"]);
    clock.advance(2);
    expect(pathsOf(await source.load())).toEqual(["/b"]);
  });

  it("is fetched again after a miss, once in each cooldown", async () => {
    const { state, clock, source } = await start();
    await source.load();
    state.spec = specWith("/b");
    expect(pathsOf(await source.reloadAfterMiss())).toEqual(["/b"]);
    state.spec = specWith("/c");
    clock.advance(59);
    expect(await source.reloadAfterMiss()).toBeUndefined();
    clock.advance(1);
    expect(pathsOf(await source.reloadAfterMiss())).toEqual(["/c"]);
    clock.advance(60);
    expect(await source.reloadAfterMiss()).toBeUndefined();
    expect(state.statuses).toEqual([200, 200, 200, 304]);
  });

  it("is downloaded anew on refresh, references included", async () => {
    const pet = { spec: { type: "string" }, statuses: [] };
    const root = { spec: specReferencing({ Pet: "pet" }), statuses: [] };
    const { spec, fetch } = remote(await serve({ "/spec": tagged(root), "/pet": tagged(pet) }));
    const source = open(spec, { fetch });
    await source.load();
    pet.spec = { type: "integer" };
    expect(follow(await source.load(), "Pet")).toEqual({ type: "string" });
    expect(follow(await source.load({ refresh: true }), "Pet")).toEqual({ type: "integer" });
    pet.spec = { type: "boolean" };
    expect(follow(await source.reloadAfterMiss(), "Pet")).toEqual({ type: "boolean" });
    expect(root.statuses).toEqual([200, 200, 304]);
  });

  it("is downloaded once for concurrent calls", async () => {
    const { state, source } = await start();
    const atOnce = (call) => Promise.all(Array.from({ length: 10 }, call));
    expect(new Set((await atOnce(() => source.load())).map(({ api }) => api)).size).toBe(1);
    await atOnce(() => source.load({ refresh: true }));
    state.spec = specWith("/b");
    expect((await atOnce(() => source.reloadAfterMiss())).map(pathsOf)).toEqual(Array(10).fill(["/b"]));
    expect(state.statuses).toEqual([200, 200, 200]);
  });
});
