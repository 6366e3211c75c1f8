import { type Api, closest, listChoices, type OperationOutline } from "@speclens/openapi-api-model";
import { type Block, entry, text } from "../blocks.js";
import { endpointBlock } from "../endpoint/operation.js";
import { plural } from "../literals.js";
import type { Answer, Frame } from "../output/answer.js";
import { present } from "../output/present.js";
import { filtersEndpoints, type ListFilters, selectEndpoints, selectSchemas, tagsOf } from "./filters.js";
import { overviewOf } from "./overview.js";
import { nodesOf, renderRaw } from "./raw.js";

export interface ListOptions extends ListFilters {
  /** The selected part of the document as YAML, or all of it when there is no filter. */
  readonly raw?: boolean | undefined;
  readonly page?: number | undefined;
}

/** An overview is a first look, so an API with thousands of tags gives them in smaller pages than the cap. */
const OVERVIEW_PAGE = 2500;

function endpointList(endpoints: readonly OperationOutline[], api: Api, keyPrefix: string): Block[] {
  if (endpoints.length > 0) {
    return [text(`${plural(endpoints.length, "endpoint")}:`), ...endpoints.map((one) => endpointBlock(one, keyPrefix))];
  }
  return [
    text("No endpoint fits. Drop a filter or widen it with *, or use search_endpoints."),
    entry("tags", listChoices([...tagsOf(api).keys()], 60) || "none"),
    entry("security schemes", listChoices(api.securitySchemes.map(({ name }) => name)) || "none"),
  ];
}

function schemaList(names: readonly string[], glob: string, api: Api, keyPrefix: string): Block[] {
  if (names.length > 0)
    return [text(`${plural(names.length, "schema")}:`), ...names.map((name) => text(keyPrefix + name))];
  const near = closest(glob.replaceAll("*", ""), api.schemaNames);
  const hint = near.length > 0 ? ` Closest names: ${listChoices(near)}.` : "";
  return [text(`None of the ${api.schemaNames.length} schema names fits. Widen the glob with *.${hint}`)];
}

/** An overview of the API, or the endpoints and schema names that the filters select. */
export async function renderList(api: Api, options: ListOptions, frame: Frame): Promise<Answer> {
  const { schemaGlob, raw, page } = options;
  const { keyPrefix = "" } = frame;
  const endpoints = filtersEndpoints(options) ? selectEndpoints(api, options) : undefined;
  const schemas = schemaGlob ? selectSchemas(api, schemaGlob) : undefined;
  if (!endpoints && !schemas) {
    if (raw) return renderRaw(api, { page }, frame);
    return present(overviewOf(api, keyPrefix), { ...frame, maxTokens: Math.min(frame.maxTokens, OVERVIEW_PAGE) }, page);
  }
  if (raw && (endpoints?.length || schemas?.length)) {
    const operations = (endpoints ?? []).flatMap(({ key }) => api.operation(key) ?? []);
    const nodes = [...operations.flatMap(nodesOf), ...(schemas ?? []).flatMap((name) => api.schemaNode(name) ?? [])];
    return renderRaw(api, { nodes, page }, frame);
  }
  const blocks = [
    ...(endpoints ? endpointList(endpoints, api, keyPrefix) : []),
    ...(schemas && schemaGlob ? schemaList(schemas, schemaGlob, api, keyPrefix) : []),
  ];
  return present({ blocks }, frame, page);
}
