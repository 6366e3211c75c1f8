import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import {
  createClock,
  follow,
  hang,
  open,
  pathsOf,
  serve,
  specReferencing,
  specWith,
  status,
  testdir,
  write,
} from "./support/index.js";

const freshness = { staleWaitSeconds: 0.05 };
const stateOf = (loaded) => [pathsOf(loaded), loaded.warnings];
const staleBecause = (cause) => [["/a"], [expect.stringMatching(new RegExp(`${cause}.*last good copy`))]];

describe("when a refresh fails", () => {
  it.each([
    ["answers 500", status(500), "HTTP 500"],
    ["answers 404", status(404), "HTTP 404"],
    ["revokes the credentials", status(401), "HTTP 401"],
    ["hangs", hang, "timed out"],
    ["stalls in the body", (_, response) => response.write("{"), "timed out"],
    ["drops the connection", (request) => request.socket.destroy(), "closed the connection"],
    ["sends half a document", '{"openapi": "3', "not valid JSON"],
    ["shows a login page", '<html><input type="password">', "login page"],
  ])("because the server %s, the last good copy answers until it recovers", async (_, route, cause) => {
    const { url, routes } = await serve({ "/spec": specWith("/a") });
    const clock = createClock();
    const options = { ...clock, cacheDir: testdir(), freshness: cause === "timed out" ? freshness : {} };
    const source = open(`${url}/spec`, options);
    const { readAt } = await source.load();
    await source.flush();
    routes["/spec"] = route;
    for (const seconds of [3, 0, 3]) {
      clock.advance(seconds);
      const loaded = await source.load();
      expect(stateOf(loaded)).toEqual(staleBecause(cause));
      expect(loaded.readAt).toBe(readAt);
    }
    await source.flush();
    const restarted = open(`${url}/spec`, options);
    expect(stateOf(await restarted.load())).toEqual(staleBecause(cause));

    routes["/spec"] = specWith("/b");
    clock.advance(3);
    await vi.waitFor(async () => expect(stateOf(await restarted.load())).toEqual([["/b"], []]), 10_000);
  });

  it("the warning outlasts a restart within the copy's lifetime", async () => {
    const { url, stop } = await serve({ "/spec": specWith("/a") });
    const options = { cacheDir: testdir(), freshness: { loopbackTtlSeconds: 3600 } };
    const source = open(`${url}/spec`, options);
    await source.load();
    await stop();
    expect(stateOf(await source.load({ refresh: true }))).toEqual(staleBecause("Cannot download"));
    expect(stateOf(await source.load())).toEqual(staleBecause("Cannot download"));
    await source.flush();
    expect(stateOf(await open(`${url}/spec`, options).load())).toEqual(staleBecause("connection was refused"));
  });

  it("a slow server's late answer is still taken, and nobody waits for it twice", async () => {
    const { url, routes, requests } = await serve({ "/spec": specWith("/a") });
    const source = open(`${url}/spec`, { ...createClock(), freshness });
    await source.load();
    const waiting = new Promise((resolve) => (routes["/spec"] = (_, response) => resolve(response)));
    expect(stateOf(await source.load({ refresh: true }))).toEqual(staleBecause("timed out"));
    expect(stateOf(await source.load())).toEqual(staleBecause("timed out"));
    expect(source.fingerprint()).toBeUndefined();
    (await waiting).end(JSON.stringify(specWith("/b")));
    await vi.waitFor(async () => expect(stateOf(await source.load())).toEqual([["/b"], []]), 10_000);
    expect(requests).toHaveLength(2);
  });

  it.each([
    ["half-written JSON", '{"openapi": "3.0.0", "pa', "not valid JSON"],
    ["half-written YAML", "openapi: 3.0.0\ninfo:\n  title: Sh", "half-written"],
    ["emptied", "", "is empty"],
    ["deleted", undefined, "does not exist"],
  ])("because the file is %s, the last good copy answers, also after a restart", async (_, content, cause) => {
    const options = { cwd: testdir({ spec: specWith("/a") }), cacheDir: testdir() };
    const source = open("spec", options);
    await source.load();
    if (content === undefined) rmSync(join(options.cwd, "spec"));
    else write(options.cwd, { spec: content });
    expect(stateOf(await source.load())).toEqual(staleBecause(cause));
    expect(stateOf(await source.load())).toEqual(staleBecause(cause));
    await source.flush();
    expect(stateOf(await open("spec", options).load())).toEqual(staleBecause(cause));
    write(options.cwd, { spec: specWith("/b") });
    expect(stateOf(await source.load())).toEqual([["/b"], []]);
  });

  it("a spec that never had paths is not taken for half-written", async () => {
    const cwd = testdir({ spec: "openapi: 3.1.0\ninfo: {title: One}" });
    const source = open("spec", { cwd });
    await source.load();
    write(cwd, { spec: "openapi: 3.1.0\ninfo: {title: Two}" });
    expect(await source.load()).toMatchObject({ api: { info: { title: "Two" } }, warnings: [] });
  });

  it("for one referenced file, its last good copy stands in beside the newer others", async () => {
    const cwd = testdir({
      spec: specReferencing({ A: "a.json", B: "b.json" }),
      "a.json": { title: "a" },
      "b.json": {},
    });
    const options = { cwd, cacheDir: testdir() };
    const first = open("spec", options);
    await first.load();
    await first.flush();
    write(cwd, { "a.json": '{"ti', "b.json": { title: "b" } });
    const loaded = await open("spec", options).load();
    expect([follow(loaded, "A"), follow(loaded, "B")]).toEqual([{ title: "a" }, { title: "b" }]);
    expect(loaded.warnings).toEqual([expect.stringContaining("a.json is not valid JSON")]);
  });

  it("the last good copy survives release() without a cache", async () => {
    const cwd = testdir({ spec: { ...specWith("/a"), "x-big": 2n ** 63n } });
    const source = open("spec", { cwd });
    await source.load();
    source.release();
    rmSync(join(cwd, "spec"));
    const loaded = await source.load();
    expect(stateOf(loaded)).toEqual(staleBecause("does not exist"));
    expect(loaded.api.store.get(loaded.api.store.rootUrl, ["x-big"])).toBe(2n ** 63n);
  });
});

describe("with no copy yet", () => {
  it("a server is picked up as soon as it comes up", async () => {
    const { url, port, stop } = await serve();
    await stop();
    const source = open(`${url}/spec`);
    await expect(source.load()).rejects.toThrow("check that the server is running");
    await serve({ "/spec": specWith("/a") }, { port });
    expect(stateOf(await source.load())).toEqual([["/a"], []]);
  });

  it("a file is picked up as soon as it is written", async () => {
    const cwd = testdir();
    const source = open("spec", { cwd });
    await expect(source.load()).rejects.toThrow("does not exist");
    write(cwd, { spec: specWith("/a") });
    expect(stateOf(await source.load())).toEqual([["/a"], []]);
  });

  it("a hanging server is not waited for by every call", async () => {
    const { url, routes, requests } = await serve({ "/spec": hang });
    const clock = createClock();
    const source = open(`${url}/spec`, { ...clock, freshness, limits: { specTimeoutMs: 1000 } });
    await expect(source.load()).rejects.toThrow("timed out");
    await expect(source.load()).rejects.toThrow("timed out");
    expect(requests).toHaveLength(1);
    routes["/spec"] = specWith("/a");
    clock.advance(2);
    expect(pathsOf(await source.load())).toEqual(["/a"]);
  });
});
