import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { VectorCache } from "../src/vector-cache.js";
import { cosinesTo, quantise } from "../src/vectors.js";

async function savedCache() {
  const folder = mkdtempSync(join(tmpdir(), "vectors-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const cache = await VectorCache.open(folder, 3);
  cache.set("one", Int8Array.of(1, -128, 127));
  await cache.save();
  return folder;
}

it("gives a later process the vectors of the same text", async () => {
  const cache = await VectorCache.open(await savedCache(), 3);
  expect([cache.get("one"), cache.get("One")]).toEqual([Int8Array.of(1, -128, 127), undefined]);
});

it("deletes a damaged file instead of reading it", async () => {
  const folder = await savedCache();
  writeFileSync(join(folder, readdirSync(folder)[0]), "damaged", { flag: "r+" });
  await VectorCache.open(folder, 3);
  expect(readdirSync(folder)).toEqual([]);
});

it("works from memory when the folder cannot be written", async () => {
  const folder = await savedCache();
  const cache = await VectorCache.open(join(folder, readdirSync(folder)[0], "below-a-file"), 1);
  cache.set("two", Int8Array.of(2));
  await cache.save();
  expect(cache.get("two")).toEqual(Int8Array.of(2));
});

it("keeps cosines through quantising", () => {
  const vectors = [
    [3, 4],
    [-0.03, -0.04],
    [4, -3],
    [1, 0],
    [0, 0],
  ].map((values) => quantise(Float32Array.from(values)));
  expect([...cosinesTo(vectors)(vectors[0])]).toEqual([1, -1, 0, 0.6, 0].map((cosine) => expect.closeTo(cosine, 2)));
});
