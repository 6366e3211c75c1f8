// Copies the server package's names and version into server.json. With --check, fails if that would change it.
import { readFileSync, writeFileSync } from "node:fs";

const file = new URL("../server.json", import.meta.url);
const manifest = JSON.parse(readFileSync(new URL("../packages/mcp-server/package.json", import.meta.url), "utf8"));
const current = readFileSync(file, "utf8");

// Values are replaced in the text, which keeps the formatter's layout. The server's name is the first "name".
const wanted = current
  .replace(/(?<="name": ")[^"]*/, manifest.mcpName)
  .replace(/(?<="identifier": ")[^"]*/, manifest.name)
  .replace(/(?<="version": ")[^"]*/g, manifest.version);

if (!process.argv.includes("--check")) {
  writeFileSync(file, wanted);
} else if (wanted !== current) {
  console.error("server.json differs from packages/mcp-server/package.json. Run: node scripts/server-json.mjs");
  process.exitCode = 1;
}
