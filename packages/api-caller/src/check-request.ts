import { type Api, oneLine } from "@speclens/openapi-api-model";
import { configuredSecrets, createRedactor } from "./auth/redact.js";
import { type Finding, failsCheck, lineOf } from "./check/finding.js";
import { toCurl, toPreview } from "./request/curl.js";
import { findOperation } from "./request/find-operation.js";
import { prepareRequest } from "./request/prepare.js";
import type { CallerSettings } from "./settings.js";
import type { CheckResult, RequestInput } from "./types.js";

const MAX_PROBLEMS = 50;
const MAX_WARNINGS = 10;

/**
 * A check never puts a credential in its answer, but a secret may be part of the base URL or of a value.
 * Shorter ones are left: redacting the password `admin` would only spoil the path `/admin`.
 */
const MIN_SECRET_LENGTH = 10;

function firstLines(lines: readonly string[], count: number): string[] {
  return lines.length > count ? [...lines.slice(0, count), `… and ${lines.length - count} more`] : [...lines];
}

export function describeProblems(key: string, problems: readonly Finding[]): string {
  const count = problems.length === 1 ? "1 problem" : `${problems.length} problems`;
  const lines = firstLines(problems.map(lineOf), MAX_PROBLEMS).map((line) => `- ${line}`);
  return [`${oneLine(key)} has ${count}:`, ...lines].join("\n");
}

export const warningLines = (warnings: readonly string[]) =>
  firstLines(warnings, MAX_WARNINGS).map((line) => `warning: ${line}`);

function redactAll<T>(result: T, settings: CallerSettings): T {
  const redact = createRedactor(configuredSecrets(settings).filter(({ length }) => length >= MIN_SECRET_LENGTH));
  return JSON.parse(JSON.stringify(result), (_, value: unknown) => (typeof value === "string" ? redact(value) : value));
}

export async function checkRequest(api: Api, input: RequestInput, settings: CallerSettings): Promise<CheckResult> {
  const operation = findOperation(api, input);
  const { key } = operation;
  const { request, findings } = await prepareRequest(api, operation, input, settings);
  const faults = findings.filter(failsCheck);
  const problems = faults.map(({ path, message }) => ({ path, message }));
  const warnings = findings.filter((finding) => !failsCheck(finding)).map(lineOf);
  const valid = faults.length === 0;
  const shown = request &&
    (valid || input.skipCheck) && { request: toPreview(request), curl: toCurl(request, settings.uploadDir) };
  const verdict = valid ? `Valid: ${oneLine(key)}` : `Invalid: ${describeProblems(key, faults)}`;
  const text = [verdict, ...warningLines(warnings), ...(shown ? [shown.curl] : [])].join("\n");
  return redactAll({ valid, key, problems, warnings, ...shown, text }, settings);
}
