import { LookupError, oneLine } from "@speclens/openapi-api-model";

/** What people's files hold where a parser stops, though its own message points elsewhere. */
const CAUSES: readonly [sign: RegExp, advice: string, format?: string][] = [
  [/^(?:<{7}|={7}|>{7})(?: |\r?$)/m, "The file has merge conflict markers."],
  [/^```/m, "Remove the Markdown code fence (```) around the document."],
  [/(?:^|:|-) *\u00A0/m, "A no-break space (U+00A0) stands where a plain space must."],
  [/^\S?\s*\/[/*]/, "JSON allows no comments.", "JSON"],
  [/^,\s*[\]}]/, "JSON allows no comma before a closing bracket.", "JSON"],
];

export interface SyntaxFault {
  readonly format: "JSON" | "YAML";
  readonly problem: string;
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  /** The text around the fault; in JSON, from the sign before it. It is searched, and never shown. */
  readonly nearby: string;
}

export function syntaxError(label: string, { format, problem, line, column, nearby }: SyntaxFault): LookupError {
  const advice = CAUSES.find(([sign, , only = format]) => only === format && sign.test(nearby))?.[1] ?? "";
  const message = `${label} is not valid ${format} at line ${line}, column ${column}: ${problem}. ${advice}`;
  return new LookupError("load_failed", oneLine(message));
}
