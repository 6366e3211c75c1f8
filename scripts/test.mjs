// Installs, builds and tests. Further arguments go to vitest.
import { install, pnpm } from "./workspace.mjs";

install(["!benchmarks"]);
pnpm(["run", "build"]);
pnpm(["exec", "vitest", "run", ...process.argv.slice(2)]);
