import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { resolveOptions } from "@speclens/openapi-lookup-core";
import { describe, expect, it } from "vitest";
import { folderWith, ROOT, run } from "./helpers.js";

const pages = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];
const read = (page) => readFileSync(join(ROOT, page), "utf8");

const EXAMPLE = /^```console\n(\$ (?:npm start --|openapi-lookup-mcp) (.*))\n([\s\S]*?)^```$/gm;
const wordsOf = (line) => line.match(/'[^']*'|"[^"]*"|\S+/g).map((word) => word.replace(/^(['"])(.*)\1$/, "$2"));
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

describe("the docs", () => {
  it("show what their commands print", async () => {
    let examples = 0;
    for (const page of pages) {
      let text = read(page);
      for (const [block, prompt, command] of read(page).matchAll(EXAMPLE)) {
        const { stdout, stderr } = await run(wordsOf(command), { cwd: ROOT });
        const output = (stdout + stderr).replace(/\d+s ago/, "0s ago");
        text = text.replace(block, () => `\`\`\`console\n${prompt}\n${output}\`\`\``);
        examples++;
      }
      if (process.env.UPDATE_DOCS && text !== read(page)) writeFileSync(join(ROOT, page), text);
      expect(read(page)).toBe(text);
    }
    expect(examples).toBeGreaterThan(3);
  });

  it("show config files that are valid", async () => {
    const configs = pages.flatMap((page) =>
      [...read(page).matchAll(/^```yaml\n(apis:[\s\S]*?)^```$/gm)].map(([, yaml]) => yaml),
    );
    expect(configs.length).toBeGreaterThan(1);
    for (const config of configs) {
      const env = Object.fromEntries([...config.matchAll(/\$\{(\w+)\}/g)].map(([, name]) => [name, "value"]));
      const { apis } = await resolveOptions({ config: "c.yaml" }, { cwd: folderWith({ "c.yaml": config }), env });
      expect(apis.filter(({ unavailable }) => unavailable)).toEqual([]);
    }
  });

  it.each(pages)("link from %s only to what exists", (page) => {
    const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].filter(([, file, anchor]) => {
      const target = file === "" ? page : join(dirname(page), file);
      if (!existsSync(join(ROOT, target))) return true;
      return anchor && ![...read(target).matchAll(/^#+ (.*)$/gm)].some(([, heading]) => anchorOf(heading) === anchor);
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
