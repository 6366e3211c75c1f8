// Renders every operation of the directory. Usage: pnpm benchmark:sweep [--sample] [--audit]
import { parseArgs } from "node:util";
import { check, median, percentile, printTable } from "./report.js";
import { DIRECTORY, directorySpecs } from "./specs.js";
import { CAP, measureAll } from "./tokens/measure.js";

/** The sample is every so-manyth spec, plus those with the most parameters and the longest texts, enum and pattern. */
const SAMPLE_STEP = 40;
const EXTREMES = ["gsmtasks.com", "storecove.com", "image-charts.com", "chaingateway.io", "linqr.app", "vercel.com"];

const { values } = parseArgs({
  options: { sample: { type: "boolean" }, audit: { type: "boolean" } },
  allowPositionals: true,
});
const isExtreme = (spec: string) => EXTREMES.some((name) => spec === `${DIRECTORY}/${name}.json`);
const specs = directorySpecs().filter((spec, index) => !values.sample || index % SAMPLE_STEP === 0 || isExtreme(spec));

const { endpoints, faults } = await measureAll(specs, { audits: values.audit });
printTable(
  ["Specs", "Operations", "Median tokens", "p90", "Max"],
  [[specs.length, endpoints.length, median(endpoints), percentile(endpoints, 0.9), percentile(endpoints, 1)]],
);
for (const fault of faults) console.log(fault);
check(`no throw, no false unresolved reference and nothing over ${CAP} tokens`, faults.length === 0);
