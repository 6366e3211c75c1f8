import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Api, apiFromDocument } from "@speclens/openapi-api-model";
import { DIRECTORY, SPECS } from "../specs.js";

/** Any key in `expected` is a hit. */
export interface Query {
  readonly api: string;
  readonly kind: string;
  readonly query: string;
  readonly expected: readonly string[];
}

/** Every step is needed, and any key of a step will do for it. */
export interface MultiStepQuery {
  readonly api: string;
  readonly query: string;
  readonly steps: readonly (readonly string[])[];
}

function readLines<T>(name: string): T[] {
  const text = readFileSync(new URL(`../../queries/${name}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const DEV = readLines<Query>("dev");
export const HELD_OUT = readLines<Query>("held-out");
export const MULTI_STEP = readLines<MultiStepQuery>("multi-step");

export const FILES: Readonly<Record<string, string>> = {
  ...SPECS,
  asana: join(DIRECTORY, "asana.com.json"),
  calendar: join(DIRECTORY, "googleapis.com/calendar.json"),
  gmail: join(DIRECTORY, "googleapis.com/gmail.json"),
  lambda: join(DIRECTORY, "amazonaws.com/lambda.json"),
  linode: join(DIRECTORY, "linode.com.json"),
  soundcloud: join(DIRECTORY, "soundcloud.com.json"),
  thetvdb: join(DIRECTORY, "thetvdb.com.json"),
  twilio: join(DIRECTORY, "twilio.com/api.json"),
};

export const readApi = (file: string): Api => apiFromDocument(JSON.parse(readFileSync(file, "utf8")));
