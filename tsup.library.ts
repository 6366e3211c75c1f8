import { defineConfig } from "tsup";

/** The build that every library package shares. Dependencies stay external. */
export default defineConfig({
  entry: ["src/index.ts"],
  format: ["esm", "cjs"],
  target: "node20",
  dts: true,
  shims: true,
  clean: true,
  silent: true,
});
