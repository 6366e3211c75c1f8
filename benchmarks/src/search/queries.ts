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
/** Chatty requests with one to three steps, on APIs that the other sets do not use. */
export const REQUESTS = readLines<MultiStepQuery>("requests");
export const HELD_OUT_REQUESTS = readLines<MultiStepQuery>("requests-held-out");

export const FILES: Readonly<Record<string, string>> = {
  ...SPECS,
  asana: join(DIRECTORY, "asana.com.json"),
  calendar: join(DIRECTORY, "googleapis.com/calendar.json"),
  docker: join(DIRECTORY, "docker.com/engine.json"),
  drive: join(DIRECTORY, "googleapis.com/drive.json"),
  giphy: join(DIRECTORY, "giphy.com.json"),
  gmail: join(DIRECTORY, "googleapis.com/gmail.json"),
  httpbin: join(DIRECTORY, "httpbin.org.json"),
  lambda: join(DIRECTORY, "amazonaws.com/lambda.json"),
  linode: join(DIRECTORY, "linode.com.json"),
  medium: join(DIRECTORY, "medium.com.json"),
  netlify: join(DIRECTORY, "netlify.com.json"),
  notion: join(DIRECTORY, "notion.com.json"),
  onepassword: join(DIRECTORY, "1password.local/connect.json"),
  secrets: join(DIRECTORY, "amazonaws.com/secretsmanager.json"),
  soundcloud: join(DIRECTORY, "soundcloud.com.json"),
  spoonacular: join(DIRECTORY, "spoonacular.com.json"),
  telegram: join(DIRECTORY, "telegram.org.json"),
  thetvdb: join(DIRECTORY, "thetvdb.com.json"),
  trello: join(DIRECTORY, "trello.com.json"),
  twilio: join(DIRECTORY, "twilio.com/api.json"),
  vimeo: join(DIRECTORY, "vimeo.com.json"),
  youtube: join(DIRECTORY, "googleapis.com/youtube.json"),
};

export const readApi = (file: string): Api => apiFromDocument(JSON.parse(readFileSync(file, "utf8")));
