import type { Access } from "@speclens/openapi-api-caller";
import { LookupError } from "@speclens/openapi-api-model";
import type { Format } from "@speclens/openapi-compact-renderer";
import type { ApiOptions, LookupOptions, SpecLocation } from "./options.js";

export const FORMATS = ["compact", "markdown", "json"] as const satisfies readonly Format[];
const DEFAULT_MAX_TOKENS = 8000;
/** Below this, a page has no room for content beside its closing lines. */
export const MIN_MAX_TOKENS = 500;

/** The options with their defaults settled. */
export interface Settings extends Omit<LookupOptions, "apis"> {
  readonly apis: readonly ApiOptions[];
  readonly format: Format;
  readonly maxTokens: number;
  readonly cwd: string;
}

function asApiOptions(value: SpecLocation | ApiOptions): ApiOptions {
  const isOptions = typeof value === "object" && "spec" in value && !("openapi" in value || "swagger" in value);
  return isOptions ? (value as ApiOptions) : { spec: value };
}

export function splitList(text: string | undefined): string[] {
  return (text ?? "")
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

export function settle(options: LookupOptions): Settings {
  const { apis: given = [], format = "compact", maxTokens = DEFAULT_MAX_TOKENS, cwd = process.cwd() } = options;
  const apis = Array.isArray(given)
    ? given.map(asApiOptions)
    : Object.entries(given).map(([name, value]) => ({ ...asApiOptions(value), name }));
  const names = apis.flatMap(({ name }) => name ?? []);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  const problem =
    (twice !== undefined && `Two APIs are named ${twice}.`) ||
    (apis.length === 0 && "apis is empty. Name at least one spec.") ||
    (!FORMATS.includes(format) && `format must be ${FORMATS.join(", ")}, not ${format}.`) ||
    (!(maxTokens >= MIN_MAX_TOKENS) && `maxTokens must be at least ${MIN_MAX_TOKENS}, not ${maxTokens}.`);
  if (problem) throw new LookupError("invalid_config", problem);
  return {
    ...options,
    apis,
    format,
    maxTokens,
    cwd,
    refRoot: options.refRoot ?? (process.env.OPENAPI_REF_ROOT || undefined),
    allowedRefHosts: options.allowedRefHosts ?? splitList(process.env.OPENAPI_ALLOWED_REF_HOSTS),
  };
}

/** The calls that one API allows. */
export function accessOf({ allowCalls: own }: ApiOptions, { allowCalls: general }: Settings): Access | undefined {
  if (own === "none") return undefined;
  return own === "read" || general === "read" ? "read" : (own ?? general);
}
