// Installs, builds and packs every package into the folder given, or `tarballs`.
import { resolve } from "node:path";
import { install, pnpm, ROOT } from "./workspace.mjs";

const [given] = process.argv.slice(2);
const folder = given ? resolve(process.env.INIT_CWD ?? ".", given) : resolve(ROOT, "tarballs");

install([".", "@speclens/*"]);
pnpm(["run", "build"]);
// Unlike npm, pnpm turns `workspace:` ranges into versions and adds the repository's licence.
pnpm(["--filter", "@speclens/*", "pack", "--pack-destination", folder], { stdout: "ignore" });
console.log(`The tarballs are in ${folder}`);
