import { type Answer, createLookup } from "@speclens/openapi-lookup-core";
import { createSpecSource } from "@speclens/openapi-spec-loader";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { dump } from "js-yaml";
import { falseUnresolved, lostFacts, unopenedPaths } from "./audit.js";
import { readRawOperation } from "./raw-spec.js";

export const CAP = 8000;

export const tokensOf = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });

export interface Measurement {
  readonly endpoints: number[];
  readonly webhooks: number[];
  readonly schemas: number[];
  /** Each operation's own YAML, without what it references. */
  readonly rawEndpoints: number[];
  rawSpec: number;
  foldedPaths: number;
  readonly faults: string[];
}

export interface MeasureOptions {
  /** Also every schema, and the size of the raw YAML. */
  readonly isThorough?: boolean;
  /** Also compare with the raw spec, and open every folded path. */
  readonly audits?: boolean;
}

const yamlTokens = (value: unknown) => tokensOf(dump(value, { lineWidth: -1, noRefs: true, skipInvalid: true }));

/** Renders every operation of a spec, and counts what that costs and what goes wrong. */
export async function measure(spec: string, { isThorough, audits }: MeasureOptions): Promise<Measurement> {
  const result: Measurement = {
    endpoints: [],
    webhooks: [],
    schemas: [],
    rawEndpoints: [],
    rawSpec: 0,
    foldedPaths: 0,
    faults: [],
  };
  const { api, refused } = await createSpecSource({ spec, cacheDir: false }).load();
  const isOneFile = api.store.documents().length === 1 && refused.length === 0;
  const root = api.store.get(api.store.rootUrl, []);
  const lookup = createLookup({ apis: [spec], cacheDir: false });

  async function render(
    name: string,
    sizes: number[],
    read: (page?: number) => Promise<Answer>,
    audit?: (answer: Answer, all: string) => Promise<string[]>,
  ) {
    const fault = (text: string) => result.faults.push(`${name}: ${text}`);
    try {
      const pages = [await read()];
      for (const { nextPage } of pages) if (nextPage) pages.push(await read(nextPage));
      const counts = pages.map(({ text }) => tokensOf(text));
      const all = pages.map(({ text }) => text).join("\n");
      sizes.push(counts[0] ?? 0);
      if (Math.max(...counts) > CAP) fault(`${Math.max(...counts)} tokens`);
      for (const ref of falseUnresolved(all, root, isOneFile)) fault(`false unresolved reference ${ref}`);
      for (const problem of (await audit?.(pages[0] as Answer, all)) ?? []) fault(problem);
    } catch (error) {
      fault(`threw ${error instanceof Error ? error.stack : error}`);
    }
  }

  for (const { key, method, path, isWebhook } of api.outline) {
    const audit = async (answer: Answer, all: string) => {
      const raw = readRawOperation(root, method, path);
      result.foldedPaths += answer.folded.length;
      const unopened = await unopenedPaths(lookup, key, answer);
      return [
        ...(raw ? lostFacts(all, raw) : []).map((fact) => `lacks ${fact}`),
        ...unopened.map((one) => `cannot open ${one}`),
      ];
    };
    await render(
      key,
      isWebhook ? result.webhooks : result.endpoints,
      (page) => lookup.endpoint(key, { page }),
      audits ? audit : undefined,
    );
    if (isThorough && !isWebhook) result.rawEndpoints.push(yamlTokens(api.operation(key)?.node.value));
  }
  if (isThorough) {
    for (const name of api.schemaNames) await render(name, result.schemas, (page) => lookup.schema(name, { page }));
    result.rawSpec = yamlTokens(root);
  }
  await lookup.close();
  return result;
}

export function merge(measurements: readonly Measurement[]): Measurement {
  return {
    endpoints: measurements.flatMap(({ endpoints }) => endpoints),
    webhooks: measurements.flatMap(({ webhooks }) => webhooks),
    schemas: measurements.flatMap(({ schemas }) => schemas),
    rawEndpoints: measurements.flatMap(({ rawEndpoints }) => rawEndpoints),
    rawSpec: measurements.reduce((sum, { rawSpec }) => sum + rawSpec, 0),
    foldedPaths: measurements.reduce((sum, { foldedPaths }) => sum + foldedPaths, 0),
    faults: measurements.flatMap(({ faults }) => faults),
  };
}

/** Measures several specs as one, naming the spec in each fault. */
export async function measureAll(specs: readonly string[], options: MeasureOptions): Promise<Measurement> {
  const measurements: Measurement[] = [];
  for (const spec of specs) {
    const label = spec.split("/").slice(-2).join("/");
    const one = await measure(spec, options).catch((error: Error) => ({ ...merge([]), faults: [error.message] }));
    measurements.push({ ...one, faults: one.faults.map((fault) => `${label}: ${fault}`) });
  }
  return merge(measurements);
}
