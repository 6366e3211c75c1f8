import {
  type CommandLine,
  createLookup,
  findSpecFiles,
  LookupError,
  resolveOptions,
  UnsetVariableError,
} from "@speclens/openapi-lookup-core";
import type { Command } from "commander";
import { BIN_NAME } from "../identity.js";
import { EXIT, print } from "./output.js";
import { addSettingsFlags, collect, commandLineOf, givenFlags } from "./settings-flags.js";

const MAX_LISTED = 20;

async function askForSpec(): Promise<string[]> {
  const found = (await findSpecFiles(process.cwd())).slice(0, MAX_LISTED);
  if (found.length === 0) {
    throw new LookupError("invalid_argument", `No spec file was found in this project. Run: ${BIN_NAME} init SPEC`);
  }
  const list = `Spec files in this project:\n${found.map((file, index) => `  ${index + 1}. ${file}`).join("\n")}`;
  if (!process.stdin.isTTY)
    throw new LookupError("invalid_argument", `${list}\nName one: ${BIN_NAME} init ${found[0]}`);
  print(list);
  const prompt = (await import("node:readline/promises")).createInterface(process.stdin, process.stdout);
  const reply = await prompt.question("Which ones? Numbers, separated by spaces [1]: ").finally(() => prompt.close());
  return (reply.trim() || "1").split(/[\s,]+/).map((number) => {
    const file = found[Number(number) - 1];
    if (file === undefined) throw new LookupError("invalid_argument", `${number} is not in the list.`);
    return file;
  });
}

/**
 * Says what each spec is. A spec or variable that is missing now may be there when the editor starts, so that only
 * warns. Any other fault in the settings is thrown, since the entry would never start.
 */
async function introduce(flags: CommandLine): Promise<void> {
  const warn = (message: string) => print(`Warning: the spec could not be loaded. ${message}`, process.stderr);
  try {
    const lookup = createLookup(await resolveOptions(flags));
    const summaries = await lookup.describe().finally(() => lookup.close());
    for (const summary of summaries.slice(0, MAX_LISTED)) ("error" in summary ? warn : print)(summary.text);
    if (summaries.length > MAX_LISTED) print(`…and ${summaries.length - MAX_LISTED} more APIs`);
  } catch (error) {
    if (!(error instanceof UnsetVariableError)) throw error;
    warn(error.message);
  }
}

async function runInit(given: string[], command: Command): Promise<void> {
  const { init, InitError } = await import("@speclens/openapi-cli-init");
  const { name, force, dryRun, client: clients, config } = command.opts();
  const specs = given.length > 0 || config || process.env.OPENAPI_SPEC_URL ? given : await askForSpec();
  await introduce(commandLineOf(command, specs));
  try {
    const binPath = process.argv[1] ?? "";
    print(
      (await init({ cwd: process.cwd(), specs, flags: givenFlags(command), name, force, dryRun, clients, binPath }))
        .text,
    );
  } catch (error) {
    if (!(error instanceof InitError)) throw error;
    print(error.message, process.stderr);
    process.exitCode = EXIT.failure;
  }
}

export function addInitCommand(program: Command): void {
  const command = program
    .command("init")
    .description("Add the server to your editors' MCP configuration.")
    .argument("[spec...]", "[NAME=]file, folder, glob or URL; without one, the project's spec files are offered")
    .option("--name <name>", "the server's name (default: api-spec)")
    .option(
      "--client <name>",
      "claude-code, cursor, vscode, codex, gemini, zed, claude-desktop or windsurf; repeatable",
      collect,
    )
    .option("--force", "replace another server that has the name")
    .option("--dry-run", "show the entries and write nothing")
    .addHelpText(
      "after",
      `\nExamples:\n  ${BIN_NAME} init openapi.yaml\n  ${BIN_NAME} init http://localhost:3000/docs --client vscode`,
    );
  addSettingsFlags(command).action((specs: string[]) => runInit(specs, command));
}
