// Builds the bin when npm installs this repository from a git URL, or `npm install` runs in a clone.
import { basename } from "node:path";
import { buildServer } from "./workspace.mjs";

// Every `pnpm install` runs this script too, the one below included.
if (!basename(process.env.npm_execpath ?? "").startsWith("pnpm")) buildServer();
