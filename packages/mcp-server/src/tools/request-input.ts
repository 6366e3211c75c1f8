import type { RequestInput } from "@speclens/openapi-lookup-core";
import * as z from "zod";
import { api, flag } from "./tool.js";

const values = z.record(z.string(), z.unknown()).optional();

export const requestInput = {
  path: z.string(),
  method: z.string().optional(),
  path_params: values,
  query: values,
  headers: values,
  cookies: values,
  body: z.unknown().optional().describe("JSON value or text"),
  content_type: z.string().optional(),
  files: values,
  api,
};

export const callInput = { ...requestInput, skip_check: flag };

export function toRequest(input: z.infer<z.ZodObject<typeof callInput>>): RequestInput {
  const { path_params: pathParams, content_type: contentType, skip_check: skipCheck, files, ...rest } = input;
  return { ...rest, pathParams, contentType, skipCheck, files: files as RequestInput["files"] };
}
