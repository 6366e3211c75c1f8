import type { Problem } from "../types.js";

/**
 * - `unsafe`: the request cannot be built, or must not be sent. `skipCheck` does not lift it.
 * - `error`: the value breaks the schema.
 * - `typo`: the schema allows the name, but a declared one was surely meant. Fails a check, but no union branch.
 * - `warning`: worth a line.
 */
export type Level = "unsafe" | "error" | "typo" | "warning";

export interface Finding extends Problem {
  readonly level: Level;
  /** Set when the value is of the wrong kind altogether. A union merges these into one finding. */
  readonly expected?: { readonly types: readonly string[] } | { readonly values: readonly unknown[] };
}

export const unsafe = (path: string, message: string): Finding => ({ level: "unsafe", path, message });
export const error = (path: string, message: string): Finding => ({ level: "error", path, message });
export const warning = (path: string, message: string): Finding => ({ level: "warning", path, message });

export const isError = ({ level }: Finding) => level === "error" || level === "unsafe";

export const failsCheck = ({ level }: Finding) => level !== "warning";

export const lineOf = ({ path, message }: Problem) => `${path}: ${message}`;

export function withoutRepeats(findings: readonly Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [lineOf(finding), finding])).values()];
}

/** What a schema made of a value. */
export interface Verdict {
  /** The value, converted where the schema asks for another type than the one given. */
  readonly value: unknown;
  readonly findings: readonly Finding[];
  /** The names that the schema and its chosen branches know. */
  readonly declared: readonly string[];
  /** The schema says in so many words what goes for other names. */
  readonly coversOtherNames: boolean;
}
