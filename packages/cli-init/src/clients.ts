import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { InitError } from "./init-error.js";
import type { Host, Table } from "./types.js";

export interface Client {
  readonly name: string;
  readonly title: string;
  /** When it is configured without being named: always, when the project has its folder, or never. */
  readonly byDefault: "always" | "if-used" | "never";
  readonly file: (host: Host) => string;
  readonly serversKey: string;
  /** Keys that every entry has. */
  readonly fixed?: Table;
  /**
   * How a variable gets from the user's environment to the server:
   * - `${`, `${env:`: the client expands references that start so
   * - `env_vars`: it passes on the variables that this key lists
   * - `inherited`: it passes on its whole environment
   * - `none`: it passes on only the values written in the entry
   */
  readonly variables: "${" | "${env:" | "env_vars" | "inherited" | "none";
  /** What the user has to do before the client starts the server. */
  readonly nextStep?: string;
}

function inProject(...steps: string[]): Client["file"] {
  return ({ cwd }) => join(cwd, ...steps);
}

function applicationData({ env, home, platform }: Host): string {
  if (platform === "darwin") return join(home, "Library", "Application Support");
  if (platform === "win32") return env.APPDATA || join(home, "AppData", "Roaming");
  return env.XDG_CONFIG_HOME || join(home, ".config");
}

const CLIENTS: readonly Client[] = [
  {
    name: "claude-code",
    title: "Claude Code",
    byDefault: "always",
    file: inProject(".mcp.json"),
    serversKey: "mcpServers",
    variables: "${",
  },
  {
    name: "cursor",
    title: "Cursor",
    byDefault: "always",
    file: inProject(".cursor", "mcp.json"),
    serversKey: "mcpServers",
    variables: "${env:",
  },
  {
    name: "vscode",
    title: "VS Code",
    byDefault: "if-used",
    file: inProject(".vscode", "mcp.json"),
    serversKey: "servers",
    fixed: { type: "stdio" },
    variables: "${env:",
  },
  {
    name: "codex",
    title: "Codex",
    byDefault: "if-used",
    file: inProject(".codex", "config.toml"),
    serversKey: "mcp_servers",
    variables: "env_vars",
    nextStep: "Codex reads .codex/config.toml only in a project that you have marked as trusted.",
  },
  {
    name: "gemini",
    title: "Gemini CLI",
    byDefault: "if-used",
    file: inProject(".gemini", "settings.json"),
    serversKey: "mcpServers",
    variables: "${",
  },
  {
    name: "zed",
    title: "Zed",
    byDefault: "if-used",
    file: inProject(".zed", "settings.json"),
    serversKey: "context_servers",
    variables: "inherited",
  },
  {
    name: "claude-desktop",
    title: "Claude Desktop",
    byDefault: "never",
    file: (host) => join(applicationData(host), "Claude", "claude_desktop_config.json"),
    serversKey: "mcpServers",
    variables: "none",
  },
  {
    name: "windsurf",
    title: "Windsurf",
    byDefault: "never",
    file: ({ home }) => join(home, ".codeium", "windsurf", "mcp_config.json"),
    serversKey: "mcpServers",
    variables: "${env:",
  },
];

/** What `--client` accepts. */
export const CLIENT_NAMES: readonly string[] = CLIENTS.map((client) => client.name);

export function chooseClients(names: readonly string[], host: Host): Client[] {
  const unknown = names.find((name) => !CLIENT_NAMES.includes(name));
  if (unknown !== undefined) {
    throw new InitError(`No client is named ${JSON.stringify(unknown)}. Choose from: ${CLIENT_NAMES.join(", ")}.`);
  }
  if (names.length > 0) return CLIENTS.filter((client) => names.includes(client.name));
  return CLIENTS.filter(
    ({ byDefault, file }) => byDefault === "always" || (byDefault === "if-used" && existsSync(dirname(file(host)))),
  );
}

/** A client's file as messages name it: from the project folder, unless it is the user's. */
export function shownFile(client: Client, host: Host): string {
  return client.byDefault === "never" ? client.file(host) : relative(host.cwd, client.file(host));
}
