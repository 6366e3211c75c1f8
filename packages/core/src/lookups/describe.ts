import { countsOf, titleOf } from "@speclens/openapi-compact-renderer";
import type { Request } from "../request.js";

export type ApiSummary = {
  readonly name: string;
  /** One line: the title and counts, or the error. */
  readonly text: string;
} & (
  | { readonly title: string; readonly version: string | undefined; readonly endpoints: number }
  | { readonly error: string }
);

export async function describeApis({ catalog }: Request): Promise<ApiSummary[]> {
  const summaries: ApiSummary[] = [];
  // One at a time, so that a large catalogue never has more than its usual number open.
  for (const entry of catalog.entries) {
    const { name } = entry;
    const { opened, failed } = await catalog.open([entry]);
    for (const { error } of failed) summaries.push({ name, error: error.message, text: error.message });
    for (const { api } of opened.map(({ loaded }) => loaded)) {
      const { title, version } = api.info;
      const endpoints = api.outline.filter(({ isWebhook }) => !isWebhook).length;
      summaries.push({ name, title, version, endpoints, text: `${titleOf(api)}: ${countsOf(api)}` });
    }
  }
  return summaries;
}
