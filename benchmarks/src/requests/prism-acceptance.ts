import { type Credential, createCaller, type RequestInput } from "@speclens/openapi-api-caller";
import { type Api, apiFromDocument, type JsonObject, messageOf, stringifyJson } from "@speclens/openapi-api-model";
import { check, printTable } from "../report.js";
import { exampleSpecs } from "../specs.js";
import { startPrism } from "./prism.js";
import { explainRejection } from "./prism-rejections.js";
import { sampleRequests } from "./samples.js";
import { endpointsOf, NO_STORE, readSpec } from "./setup.js";

const ACCEPTED = "Accepted";
const ACCEPTED_AMENDED = "Accepted once `oneOf` is read as `anyOf` and Swagger 2's `consumes` defaults to JSON";
const UNEXPLAINED = "Rejected without an explanation";

function credentialsFor({ securitySchemes }: Api): Record<string, Credential> {
  return Object.fromEntries(
    securitySchemes.map((scheme): [string, Credential] => [
      scheme.name,
      scheme.type === "http" && scheme.scheme === "basic"
        ? { type: "basic", username: "ann", password: "sample-password" }
        : { type: "bearer", token: "sample-token" },
    ]),
  );
}

/** Prism ignores discriminators, rejects a value that fits two branches, and has no default media type. */
function amend(document: JsonObject): unknown {
  const amended = JSON.parse(stringifyJson(document).replaceAll('"oneOf":', '"anyOf":'));
  return document.swagger ? { consumes: ["application/json"], ...amended } : amended;
}

/** Starts Prism. `send` gives nothing when a request is accepted, and else what was said against it. */
async function connect(api: Api, document: unknown) {
  const prism = await startPrism(document);
  const caller = createCaller({
    store: NO_STORE,
    baseUrl: prism.url,
    allowCalls: "write",
    credentials: credentialsFor(api),
    limits: { duplicateWriteSeconds: 0, retries: 0 },
  });
  async function send(input: RequestInput): Promise<string | undefined> {
    // On some parameters Prism throws outside its handler and never answers.
    const crash = new AbortController();
    const onCrash = (error: Error) => crash.abort(`Prism crashed: ${error.message}`);
    process.once("uncaughtException", onCrash);
    try {
      const { status, text } = await caller.call(api, input, {
        access: "write",
        signal: crash.signal,
        fits: async () => true,
      });
      return status === 204 ? undefined : text;
    } catch (error) {
      return crash.signal.reason ?? messageOf(error);
    } finally {
      process.off("uncaughtException", onCrash);
    }
  }
  return { send, close: prism.close };
}

/** The outcome of each request for a spec, and for each accepted one whether Prism notices a broken body. */
async function trySpec(file: string, outcomes: string[], controls: boolean[]): Promise<void> {
  const document = readSpec(file);
  const api = apiFromDocument(document);
  const prism = await connect(api, JSON.parse(stringifyJson(document)));
  let amended: typeof prism | undefined;
  for (const operation of endpointsOf(api)) {
    for (const input of sampleRequests(operation)) {
      const objection = await prism.send(input);
      if (objection === undefined) {
        outcomes.push(ACCEPTED);
        const schema = operation.requestBody?.contents.find(({ mediaType }) => mediaType === input.contentType)?.schema;
        if (
          input.contentType === "application/json" &&
          schema?.properties.some((each) => each.required && !each.schema.readOnly)
        ) {
          controls.push(/^HTTP 422/.test((await prism.send({ ...input, body: { other: 1 }, skipCheck: true })) ?? ""));
        }
        continue;
      }
      amended ??= await connect(api, amend(document));
      const remaining = await amended.send(input);
      const outcome = remaining === undefined ? ACCEPTED_AMENDED : explainRejection(operation, input, remaining);
      if (!outcome) console.log(`${file} ${operation.key}\n${remaining}\n`);
      outcomes.push(outcome ?? UNEXPLAINED);
    }
  }
  await Promise.all([prism.close(), amended?.close()]);
}

export async function checkAgainstPrism(): Promise<void> {
  const outcomes: string[] = [];
  const controls: boolean[] = [];
  const files = exampleSpecs("json");
  for (const file of files) await trySpec(file, outcomes, controls);
  const counts = [...new Set(outcomes)].map((name) => [name, outcomes.filter((each) => each === name).length] as const);
  console.log();
  printTable(
    [`${outcomes.length} requests for ${files.length} specs, sent to Prism`, "Count"],
    counts.sort((a, b) => b[1] - a[1]),
  );
  check(
    "each request is accepted, or rejected for a known reason",
    outcomes.includes(ACCEPTED) && !outcomes.includes(UNEXPLAINED),
  );
  // Prism accepts any body whose schema it cannot compile, so a few slip through.
  const noticed = controls.filter(Boolean).length;
  check(
    `Prism rejects ${noticed} of ${controls.length} bodies without their required fields`,
    noticed > 0.9 * controls.length,
  );
}
