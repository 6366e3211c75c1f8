import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { InitError } from "./init-error.js";
import { hasUrlSecrets, referencesIn, Secrets } from "./secrets.js";
import type { Host, InitOptions } from "./types.js";

/** What the server is given, in a form that holds no secret and works from any folder. */
export interface ServerSettings {
  /** Variables are written `${NAME}`. */
  readonly args: readonly string[];
  /** Settings that `init` found in its own environment. */
  readonly env: Readonly<Record<string, string>>;
  /** Whether a spec may be a file, whose references need a root folder. */
  readonly readsFiles: boolean;
  /** Variables that the server reads for itself, as opposed to those in `args`. */
  readonly passedVariables: readonly string[];
  /** Every variable that the user has to provide, with where its value was typed when `init` chose the name. */
  readonly variables: ReadonlyMap<string, string | undefined>;
}

const URL_START = /^(?:[a-z][a-z\d+.-]+:\/\/|(?:localhost|127\.0\.0\.1|\[::1\]):\d|\$\{)/i;

function absolute(path: string, { cwd, home }: Host): string {
  return resolve(cwd, /^~(?:[/\\]|$)/.test(path) ? join(home, path.slice(1)) : path);
}

/** People also type the spelling of Cursor and VS Code. */
function withPlainReferences(text: string): string {
  return text.replace(/\$\{env:(\w+)\}/g, (_, name: string) => `\${${name}}`);
}

function readSpec(typed: string, host: Host, secrets: Secrets): { arg: string; isFile: boolean } {
  const text = withPlainReferences(typed.trim());
  const label = existsSync(absolute(text, host)) ? "" : (/^\w[\w.-]*=/.exec(text)?.[0] ?? "");
  const location = text.slice(label.length);
  if (location === "") throw new InitError(`${JSON.stringify(typed)} names no spec. Give a file or a URL.`);
  if (!URL_START.test(location)) return { arg: label + absolute(location, host), isFile: true };
  return { arg: label + secrets.hideInUrl(location), isFile: /^file:/i.test(location) };
}

function readFlagValue(flag: string, typed: string, host: Host, secrets: Secrets): string {
  const value = withPlainReferences(typed);
  if (flag === "--config" || flag === "--upload-dir") return absolute(value, host);
  if (flag === "--spec-header") return secrets.hideInHeader(value);
  if (hasUrlSecrets(value)) {
    throw new InitError(`${flag} holds a credential. Set OPENAPI_BEARER_TOKEN, or give it in a --config file.`);
  }
  return value;
}

function variablesInConfig(path: string): string[] {
  try {
    return referencesIn(readFileSync(path, "utf8").replace(/(?:^|\s)#.*/g, ""));
  } catch (cause) {
    throw new InitError(`The --config file ${path} cannot be read (${(cause as NodeJS.ErrnoException).code}).`, {
      cause,
    });
  }
}

function settingsInEnvironment(host: Host): Record<string, string> {
  const { OPENAPI_ALLOWED_REF_HOSTS, OPENAPI_REF_ROOT } = host.env;
  return {
    ...(OPENAPI_ALLOWED_REF_HOSTS && { OPENAPI_ALLOWED_REF_HOSTS }),
    ...(OPENAPI_REF_ROOT && { OPENAPI_REF_ROOT: absolute(OPENAPI_REF_ROOT, host) }),
  };
}

export function serverSettings(options: Pick<InitOptions, "specs" | "flags">, host: Host): ServerSettings {
  const secrets = new Secrets(host.env);
  const flags = options.flags.map(([flag, value]) =>
    value === undefined ? [flag] : [flag, readFlagValue(flag, value, host, secrets)],
  );
  const config = flags.findLast(([flag]) => flag === "--config")?.[1];
  const typedSpecs = options.specs.length > 0 || config ? options.specs : [host.env.OPENAPI_SPEC_URL ?? ""];
  if (options.specs.length === 0 && typedSpecs[0] === "") {
    throw new InitError("Name a spec (a file or a URL), or a config file with --config.");
  }
  const specs = typedSpecs.map((spec) => readSpec(spec, host, secrets));
  const args = [...specs.map(({ arg }) => arg), ...flags.flat()];
  const usesToken = host.env.OPENAPI_BEARER_TOKEN && flags.some(([flag]) => flag === "--allow-calls");
  const passed = [...(config ? variablesInConfig(config) : []), ...(usesToken ? ["OPENAPI_BEARER_TOKEN"] : [])];
  return {
    args,
    env: settingsInEnvironment(host),
    readsFiles: config !== undefined || specs.some(({ isFile }) => isFile),
    passedVariables: [...new Set(passed)],
    variables: new Map([...args.flatMap(referencesIn), ...passed].map((name) => [name, secrets.origins.get(name)])),
  };
}
