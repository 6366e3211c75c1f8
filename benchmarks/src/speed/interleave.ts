import { median } from "../report.js";
import type { Run } from "./child.js";

export const RUNS = Number(process.env.RUNS ?? 7);

/** The medians of trials that take turns, so that a busy moment of the machine falls on all of them. */
export async function interleave<Name extends string>(
  trials: Record<Name, () => Promise<Run>>,
  rounds = RUNS,
): Promise<Record<Name, Run>> {
  const runs = Object.entries<() => Promise<Run>>(trials).map(([name, trial]) => ({ name, trial, all: [] as Run[] }));
  for (let round = 0; round < rounds; round++) for (const { trial, all } of runs) all.push(await trial());
  const medians = runs.map(({ name, all }) => [
    name,
    { ms: median(all.map(({ ms }) => ms)), peakMb: median(all.map(({ peakMb }) => peakMb)) },
  ]);
  return Object.fromEntries(medians);
}

export const cellOf = ({ ms, peakMb }: Run, base: Run): string =>
  `${(ms / base.ms).toFixed(2)} × (${Math.round(ms)} ms, ${Math.round(peakMb)} MB)`;
