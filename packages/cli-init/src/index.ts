export const CLIENT_NAMES: readonly string[] = [
  "claude-code",
  "cursor",
  "vscode",
  "codex",
  "gemini",
  "zed",
  "claude-desktop",
  "windsurf",
];
export class InitError extends Error {}
export interface InitOptions {
  cwd: string;
  specs: readonly string[];
  flags: readonly (readonly [flag: string, value?: string])[];
  name?: string;
  force?: boolean;
  dryRun?: boolean;
  clients?: readonly string[];
  binPath: string;
  env?: Record<string, string | undefined>;
  home?: string;
  platform?: NodeJS.Platform;
}
export interface InitResult {
  files: { client: string; path: string; action: "created" | "updated" | "unchanged" }[];
  text: string;
}
export async function init(_options: InitOptions): Promise<InitResult> {
  throw new InitError("init is not available yet.");
}
