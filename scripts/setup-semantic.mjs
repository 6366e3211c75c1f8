// Installs and builds the optional package that `--semantic` needs.
import { install, pnpm } from "./workspace.mjs";

const selection = "@speclens/openapi-semantic-search...";
install([".", selection]);
pnpm(["--filter", selection, "run", "build"]);
