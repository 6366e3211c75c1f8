import { readFileSync } from "node:fs";
import type { ResponseStore } from "@speclens/openapi-api-caller";
import { type Api, type JsonObject, parseJson } from "@speclens/openapi-api-model";

export const readSpec = (file: string) => parseJson(readFileSync(file, "utf8")) as JsonObject;

export const endpointsOf = (api: Api) =>
  api.outline.flatMap(({ key, isWebhook }) => (isWebhook ? [] : (api.operation(key) ?? [])));

const refuse = () => Promise.reject(new Error("This benchmark stores no response."));

export const NO_STORE: ResponseStore = { save: refuse, load: refuse };
