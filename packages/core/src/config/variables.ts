import { LookupError } from "@speclens/openapi-api-model";

export type Environment = Readonly<Record<string, string | undefined>>;

/** The one fault in settings that may be gone when they are next read in another environment. */
export class UnsetVariableError extends LookupError {
  constructor(message: string) {
    super("invalid_config", message);
  }
}

/**
 * Replaces `${NAME}` and `${NAME:-fallback}` from the environment. `$${` stands for a literal `${`.
 * `where` names the setting for the error, which never holds a value.
 */
export function expandVariables(text: string, env: Environment, where: string): string {
  return text.replace(/\$\$\{|\$\{(?:env:)?([A-Za-z_]\w*)(?::-([^}]*))?\}/g, (_, name?: string, fallback?: string) => {
    if (name === undefined) return "${";
    const value = (Object.hasOwn(env, name) && env[name]) || fallback;
    if (value !== undefined) return value;
    throw new UnsetVariableError(`The environment variable ${name} is not set, and ${where} needs it.`);
  });
}

/** The same for every string in parsed data. */
export function expandAll(value: unknown, env: Environment, path: string): unknown {
  if (typeof value === "string") return expandVariables(value, env, path);
  if (Array.isArray(value)) return value.map((item, index) => expandAll(item, env, `${path}[${index}]`));
  if (typeof value !== "object" || value === null) return value;
  const prefix = path === "" ? "" : `${path}.`;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, expandAll(member, env, prefix + key)]));
}
