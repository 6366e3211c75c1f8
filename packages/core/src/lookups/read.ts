import { type Api, LookupError } from "@speclens/openapi-api-model";
import {
  type Answer,
  type ReadOptions,
  renderEndpoint,
  renderRawEndpoint,
  renderRawSchema,
  renderSchema,
} from "@speclens/openapi-compact-renderer";
import type { Request } from "../request.js";
import { locate, locateOperations, type Where } from "./locate.js";

export interface SchemaOptions extends ReadOptions, Where {
  /** The spec's own YAML, with what it references. */
  readonly raw?: boolean | undefined;
}

export interface EndpointOptions extends SchemaOptions {
  /** Without it, or a method in the address, every method of the path is shown. */
  readonly method?: string | undefined;
}

export interface EndpointResult extends Answer {
  readonly api: string;
  /** The operations that the address named. */
  readonly keys: readonly string[];
}

export interface SchemaResult extends Answer {
  readonly api: string;
  readonly name: string;
}

function checkRaw({ raw, fields }: SchemaOptions): void {
  if (raw && fields?.length)
    throw new LookupError("invalid_argument", "raw shows the whole; it takes no fields. Give one.");
}

export async function readEndpoint(request: Request, key: string, options: EndpointOptions): Promise<EndpointResult> {
  checkRaw(options);
  const { entry, api, found } = await locateOperations(request, key, options);
  const frame = request.frame([entry]);
  const answer = await (options.raw
    ? renderRawEndpoint(api, found, options.page, frame)
    : renderEndpoint(api, found, options, frame));
  return { ...answer, api: entry.name, keys: found.map((operation) => `${frame.keyPrefix}${operation.key}`) };
}

export async function readSchema(request: Request, name: string, options: SchemaOptions): Promise<SchemaResult> {
  checkRaw(options);
  const find = (api: Api, address: string) => api.findSchema(address);
  const { entry, api, found } = await locate(request, name, options, find, (schema) => schema.name ?? name);
  const frame = request.frame([entry]);
  const answer = await (options.raw
    ? renderRawSchema(api, found, options.page, frame)
    : renderSchema(api, found, options, frame));
  return { ...answer, api: entry.name, name: found.name ?? name };
}
