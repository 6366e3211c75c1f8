import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { isObject, LookupError, messageOf } from "@speclens/openapi-api-model";
import { isAddress, resolvePath } from "@speclens/openapi-spec-loader";
import { parseDocument, visit, type YAMLError } from "yaml";
import type * as z from "zod";
import type { ApiOptions, LookupOptions } from "../options.js";
import { apiSchema, generalSchema } from "./config-schema.js";
import { type Environment, expandAll, UnsetVariableError } from "./variables.js";

export type ConfigOptions = Omit<LookupOptions, "apis"> & { readonly apis: readonly ApiOptions[] };

const invalid = (file: string, problem: string, cause?: unknown) =>
  new LookupError("invalid_config", `${file}: ${problem}`, { cause });

/** The parser's own messages quote the line, which may hold a secret. */
function describeSyntaxError({ code, linePos }: YAMLError, text: string): string {
  const line = linePos?.[0].line ?? 1;
  const hasBareVariable = /[[{].*[^"']\$\{/.test(text.split("\n")[line - 1] ?? "");
  const advice = hasBareVariable ? " Inside { } or [ ], a value with a variable needs quotes." : "";
  return `line ${line} is not valid YAML (${code.toLowerCase().replaceAll("_", " ")}).${advice}`;
}

async function readYaml(path: string, file: string): Promise<unknown> {
  const text = await readFile(path, "utf8").catch((error: unknown) => {
    throw invalid(file, `the config file cannot be read: ${messageOf(error)}`, error);
  });
  if (text.includes("\0")) throw invalid(file, "the config file is not UTF-8 text. Save it as UTF-8.");
  const document = parseDocument(text, { merge: true, logLevel: "silent" });
  const [error] = document.errors;
  if (error) throw invalid(file, describeSyntaxError(error, text));
  // A PIN of 007 or a version of 1.10 must stay as written. Settings that are numbers are read from the text.
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value === "number") scalar.value = scalar.source;
    },
  });
  try {
    return document.toJS({ reviver: (_, value) => value ?? undefined });
  } catch (cause) {
    throw invalid(file, "a YAML alias has no anchor or is used too often.", cause);
  }
}

function validate<T>(schema: z.ZodType<T>, value: unknown, file: string, at: readonly string[]): T {
  const result = schema.safeParse(value, {
    error: ({ code, input }) => (code === "invalid_type" && input === undefined ? "is required" : undefined),
  });
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap((issue) => {
    const path = [...at, ...issue.path.map(String)];
    return issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => `${[...path, key].join(".")} is not a setting`)
      : [`${path.join(".") || "the file"}: ${issue.message}`];
  });
  throw invalid(file, `${problems.join("; ")}.`);
}

/** Paths in a config file are relative to that file. */
function pathResolver(folder: string) {
  return <T extends string | undefined>(path: T) => (path === undefined ? path : resolvePath(path, folder)) as T;
}

function withPaths(api: z.infer<typeof apiSchema>, folder: string): ApiOptions {
  const from = pathResolver(folder);
  const { spec, tls, uploadDir } = api;
  return {
    ...api,
    spec: isAddress(spec) ? spec : from(spec),
    tls: tls && { ...tls, caFile: from(tls.caFile), certFile: from(tls.certFile), keyFile: from(tls.keyFile) },
    uploadDir: from(uploadDir),
  };
}

/**
 * The options in a YAML or JSON config file. An API that needs a variable which is not set comes back as
 * `unavailable`, so that the others still work.
 * @throws LookupError `invalid_config`, naming the key or the line.
 */
export async function readConfig(file: string, cwd: string, env: Environment): Promise<ConfigOptions> {
  const path = resolvePath(file, cwd);
  const folder = dirname(path);
  const written = (await readYaml(path, file)) ?? {};
  if (!isObject(written)) throw invalid(file, "expected a mapping with the key apis.");
  const expanded = { ...(expandAll({ ...written, apis: undefined }, env, "") as object), apis: written.apis };
  const { apis = {}, ...general } = validate(generalSchema, expanded, file, []);

  const readApi = ([name, value]: [string, unknown]): ApiOptions => {
    let settings: unknown;
    try {
      settings = expandAll(value, env, `apis.${name}`);
    } catch (error) {
      if (!(error instanceof UnsetVariableError)) throw error;
      return { name, spec: name, unavailable: error.message };
    }
    return { name, ...withPaths(validate(apiSchema, settings, file, ["apis", name]), folder) };
  };
  const from = pathResolver(folder);
  const { cacheDir, refRoot, semantic } = general;
  return {
    ...general,
    apis: Object.entries(apis).map(readApi),
    cacheDir: cacheDir === false ? false : from(cacheDir),
    refRoot: from(refRoot),
    semantic: typeof semantic === "object" ? { ...semantic, modelDir: from(semantic.modelDir) } : semantic,
    forbiddenFiles: [path],
  };
}
