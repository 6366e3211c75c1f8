/** The value below which `share` of the values lie (nearest rank). */
export function percentile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.max(Math.ceil(sorted.length * share) - 1, 0)] ?? Number.NaN;
}

export const median = (values: readonly number[]) => percentile(values, 0.5);

/** Prints a Markdown table, ready for the docs. */
export function printTable(head: readonly string[], rows: readonly (readonly (string | number)[])[]): void {
  const cell = (value: string | number) => (typeof value === "number" ? value.toLocaleString("en-US") : value);
  const line = (cells: readonly (string | number)[]) => `| ${cells.map(cell).join(" | ")} |`;
  console.log(
    [line(head), line(head.map((_, index) => (index === 0 ? "---" : "--:"))), ...rows.map(line), ""].join("\n"),
  );
}

/** Prints a check's outcome. A failed one makes the process exit with 1 when it ends. */
export function check(label: string, holds: boolean): void {
  console.log(`${holds ? "ok  " : "FAIL"} ${label}`);
  if (!holds) process.exitCode = 1;
}
