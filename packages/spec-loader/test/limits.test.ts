import { truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { DEFAULT_LIMITS } from "../src/index.js";
import { runChild } from "./support/child.js";
import { follow, hang, load, loadText, redirect, serve, specReferencing, specWith, testdir } from "./support/index.js";

const MB = 2 ** 20;
const HEAD = "openapi: 3.0.3\npaths: {}\n";
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const referencing = (count) => specReferencing(Object.fromEntries(times(count, (n) => [`S${n}`, `r${n}`])));
const gzipped = (bytes) => (_, response) => response.writeHead(200, { "content-encoding": "gzip" }).end(bytes);

function endless(_, response) {
  const chunk = Buffer.alloc(MB, " ");
  const pump = () => response.write(chunk, (error) => error || pump());
  pump();
}

it("refuses input past each default limit within a 1 GB heap, and names the setting", async () => {
  const bomb = Buffer.concat(Array(2000).fill(gzipSync(Buffer.alloc(MB, " "))));
  const { url } = await serve({
    "/bomb": gzipped(bomb),
    "/endless": endless,
    "/big-ref": specReferencing({ A: "bomb" }),
    "/many-refs": referencing(DEFAULT_LIMITS.maxRemoteRefs + 1),
    "/heavy/spec": referencing(15),
    ...Object.fromEntries(
      times(15, (n) => [`/heavy/r${n}`, gzipped(gzipSync(`{"a":1}${" ".repeat(9 * MB)}`, { level: 1 }))]),
    ),
    "*": {},
  });
  const cwd = testdir({
    huge: "",
    "deep.json": `{"a":${"[".repeat(MB)}`,
    "deep.yaml": `${HEAD}a: ${"[".repeat(MB)}`,
    "deep-aliases.yaml": `${HEAD}a0: &a0 []\n${times(600, (n) => `a${n + 1}: &a${n + 1} [*a${n}]`).join("\n")}`,
    "wide.json": `{"a":[${"{},".repeat(30 * MB)}{}]}`,
    "keys.json": `{"a":{${'"k":0,'.repeat(9_000_000)}"k":0}}`,
    "wide.yaml": `${HEAD}a: [${"{},".repeat(30 * MB)}]`,
    "laughs.yaml": `${HEAD}a0: &a0 [lol]\n${times(30, (n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`).join("\n")}`,
    "merges.yaml": `${HEAD}a: &a {${times(5000, (n) => `k${n}: 1`)}}\nb: [${times(5000, () => "{<<: *a}")}]`,
    "many-refs": referencing(DEFAULT_LIMITS.maxLocalRefs + 1),
    "countless-refs": referencing(200_000),
    ...Object.fromEntries(times(DEFAULT_LIMITS.maxLocalRefs + 1, (n) => [`r${n}`, "{}"])),
  });
  truncateSync(join(cwd, "huge"), DEFAULT_LIMITS.maxSpecBytes + 1);
  const expected = {
    huge: "maxSpecBytes",
    [`${url}/bomb`]: "maxSpecBytes",
    [`${url}/endless`]: "maxSpecBytes",
    [`${url}/big-ref`]: "maxRefBytes",
    [`${url}/heavy/spec`]: "maxTotalRefBytes",
    [`${url}/many-refs`]: "maxRemoteRefs",
    "many-refs": "maxLocalRefs",
    "countless-refs": "maxLocalRefs",
    "deep.json": "maxDepth",
    "deep.yaml": "maxDepth",
    "deep-aliases.yaml": "maxDepth",
    "wide.json": "maxValues",
    "keys.json": "maxValues",
    "wide.yaml": "maxValues",
    "laughs.yaml": "maxAliasBytes",
    "merges.yaml": "maxAliasBytes",
  };
  const code = `
    const named = {};
    for (const spec of input.specs) {
      const source = loader.createSpecSource({ spec, cwd: input.cwd, cacheDir: false });
      const message = await source.load().then(({ refused }) => refused[0]?.reason, (error) => error.message);
      named[spec] = /Raise limits\\.(\\w+)/.exec(message)?.[1] ?? message;
    }
    process.stdout.write(JSON.stringify(named));`;
  const { stdout, exitCode } = await runChild(code, { cwd, specs: Object.keys(expected) }, [
    "--max-old-space-size=1024",
  ]);
  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)).toEqual(expected);
}, 180_000);

describe("a limit that is set", () => {
  it("admits input that just fits", async () => {
    const text = JSON.stringify({ openapi: "3.0.0", a: [[1]] });
    for (const [name, value] of Object.entries({ maxSpecBytes: text.length, maxDepth: 3, maxValues: 5 })) {
      await expect(loadText(text, { limits: { [name]: value } })).resolves.toBeDefined();
      await expect(loadText(text, { limits: { [name]: value - 1 } })).rejects.toMatchObject({
        code: "limit_exceeded",
        message: expect.stringContaining(`limits.${name} (now ${value - 1})`),
      });
    }
  });

  it.each(["JSON", "YAML"])("still refuses %s that is deeper than the stack allows", async (format) => {
    const nested = "[".repeat(200_000) + "]".repeat(200_000);
    const text = format === "JSON" ? `{"openapi": "3.0.0", "a": ${nested}}` : `${HEAD}a: ${nested}`;
    await expect(loadText(text, { limits: { maxDepth: 1e9 } })).rejects.toMatchObject({ code: "limit_exceeded" });
  });

  it("ends a download that hangs or trickles", async () => {
    const trickle = (_, response) => {
      const timer = setInterval(() => response.write(" "), 10);
      response.on("close", () => clearInterval(timer));
    };
    const { url } = await serve({ "/hang": hang, "/trickle": trickle, "/spec": specReferencing({ A: "hang" }) });
    for (const path of ["/hang", "/trickle"]) {
      await expect(load(url + path, { limits: { specTimeoutMs: 100 } })).rejects.toThrow("limits.specTimeoutMs");
    }
    expect(follow(await load(`${url}/spec`, { limits: { refTimeoutMs: 100 } }), "A")).toContain("limits.refTimeoutMs");
  });

  it("is not waited out for each reference to a server that has gone silent", async () => {
    const { url, requests } = await serve({ "/spec": referencing(100), "*": hang });
    const { refused } = await load(`${url}/spec`, { limits: { refTimeoutMs: 100 } });
    expect(refused.filter(({ reason }) => reason.includes("limits.refTimeoutMs"))).toHaveLength(100);
    expect(requests.length).toBeLessThanOrEqual(1 + 2 * DEFAULT_LIMITS.refConcurrency);
  });

  it("holds how many references are downloaded at a time", async () => {
    const held = [];
    const hold = (_, response) => {
      if (held.push(response) === 3)
        setTimeout(() => sizes.push(held.splice(0).map((one) => one.end("{}")).length), 50);
    };
    const sizes = [];
    const { url } = await serve({ "/spec": referencing(9), "*": hold });
    expect((await load(`${url}/spec`, { limits: { refConcurrency: 3 } })).refused).toEqual([]);
    expect(sizes).toEqual([3, 3, 3]);
  });
});

it("ends a loop of redirects", async () => {
  const { url } = await serve({ "*": redirect("/spec") });
  await expect(load(`${url}/spec`)).rejects.toThrow("redirects more than 10 times");
});

it("loads a chain of 3,000 files", async () => {
  const files = Object.fromEntries(times(3000, (n) => [`r${n}`, n < 2999 ? { items: { $ref: `r${n + 1}` } } : {}]));
  const loaded = await load("spec", { cwd: testdir({ ...files, spec: referencing(1) }) });
  expect([loaded.api.store.documents().length, loaded.refused]).toEqual([3001, []]);
});

it("is not held up by a long run of digits", async () => {
  const description = `${"1".repeat(2 * MB)}x`;
  expect((await loadText({ ...specWith(), info: { description } })).api.info.description).toBe(description);
});
