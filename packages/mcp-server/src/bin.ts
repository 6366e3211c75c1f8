#!/usr/bin/env node
// Loads the bundle's chunks with the bytecode that the build saved beside them, which takes a quarter off a start.
// Node 20 can do that for scripts only, so the chunks are CommonJS. Another version of V8 ignores the bytecode.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
// An `import` of a built-in evaluates all its lazy exports, and so loads much that a start does not need.
const fs: typeof import("node:fs") = require("node:fs");
const { join }: typeof import("node:path") = require("node:path");
const { Script }: typeof import("node:vm") = require("node:vm");

/** The chunks loaded so far, by file. The build saves their bytecode. */
export const chunks = new Map<string, { script: InstanceType<typeof Script>; module: { exports: unknown } }>();

function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  const filename = join(import.meta.dirname, "chunks", name);
  const loaded = chunks.get(filename);
  if (loaded) return loaded.module.exports;
  const cachedData = fs.existsSync(`${filename}.v8`) ? fs.readFileSync(`${filename}.v8`) : undefined;
  const source = `(function(module,require,moduleUrl,importModule){${fs.readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData });
  const module = { exports: {} };
  chunks.set(filename, { script, module });
  script.runInThisContext()(module, load, import.meta.url, (optional: string) => import(optional));
  return module.exports;
}

// Node 20 optimises code so early that a first search spends more on compiling than that saves. A longer wait
// takes a tenth off it. Built-ins lose their own bytecode once a flag changes, so those of a start are loaded first.
if (process.versions.v8.startsWith("11.")) {
  for (const name of ["child_process", "crypto", "net", "os", "timers/promises", "zlib"]) require(`node:${name}`);
  require("node:v8").setFlagsFromString("--interrupt-budget=600000");
}

load("./main.cjs");
