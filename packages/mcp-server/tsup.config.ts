import { transform } from "esbuild";
import { defineConfig, type Options } from "tsup";
import { writeLicenceNotices } from "./build/licence-notices.js";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** The SDK builds a JSON Schema validator at start-up, for elicitation, which this server never asks for. */
const withoutSdkValidator: Plugin = {
  name: "without-sdk-validator",
  setup(build) {
    build.onLoad({ filter: /@modelcontextprotocol.(sdk.*ajv-provider\.js|server.*shimsNode\.mjs)$/ }, () => ({
      contents: "export class AjvJsonSchemaValidator {}; export class DefaultJsonSchemaValidator {}",
    }));
  },
};

const withLicenceNotices: Plugin = {
  name: "with-licence-notices",
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      const bundled = Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs));
      writeLicenceNotices(bundled, `${build.initialOptions.outdir}/../THIRD-PARTY-NOTICES.txt`);
    });
  },
};

/** esbuild splits only ES modules, and `bin.ts` loads CommonJS. It supplies `moduleUrl` and `importModule`. */
const asCommonJs: NonNullable<Options["plugins"]>[number] = {
  name: "as-commonjs",
  async renderChunk(esm) {
    // An import whose name is in a variable is of an optional package outside the bundle.
    const { code } = await transform(esm.replace(/\bimport\((?=[A-Z_]+\d*\))/g, "importModule("), {
      format: "cjs",
      target: "node20",
      supported: { "dynamic-import": false },
      define: { "import.meta.url": "moduleUrl" },
      banner: '"use strict";',
      minify: true,
    });
    return { code };
  },
};

const shared = { target: "node20", silent: true, clean: true } as const;

export default defineConfig([
  { ...shared, entry: ["src/index.ts"], outDir: "lib", format: ["esm", "cjs"], dts: true },
  { ...shared, entry: ["src/bin.ts"], format: "esm", clean: false, removeNodeProtocol: false },
  // The bin has no dependencies. It is split at every dynamic import, so a start reads only the code that it needs.
  {
    ...shared,
    entry: ["src/main.ts"],
    outDir: "dist/chunks",
    outExtension: () => ({ js: ".cjs" }),
    format: "esm",
    splitting: true,
    noExternal: [/./],
    removeNodeProtocol: false,
    plugins: [asCommonJs],
    esbuildPlugins: [withoutSdkValidator, withLicenceNotices],
  },
]);
