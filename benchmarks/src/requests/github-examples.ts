import { createCaller } from "@speclens/openapi-api-caller";
import { apiFromDocument, isObject, type Operation, valueAt } from "@speclens/openapi-api-model";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { check, printTable } from "../report.js";
import { SPECS } from "../specs.js";
import { sampleParameters } from "./samples.js";
import { endpointsOf, NO_STORE, readSpec } from "./setup.js";

/** OpenAPI 3.0's schema as JSON Schema: `nullable` becomes a union, and what asserts nothing goes. */
function toJsonSchema(node: unknown, isMap = false): unknown {
  if (Array.isArray(node)) return node.map((item) => toJsonSchema(item));
  if (!isObject(node)) return node;
  const entries = Object.entries(node)
    .filter(([key]) => isMap || !["nullable", "example", "discriminator"].includes(key))
    .map(([key, value]) => [key, toJsonSchema(value, !isMap && key === "properties")]);
  const schema = Object.fromEntries(entries);
  return !isMap && node.nullable === true ? { anyOf: [schema, { type: "null" }] } : schema;
}

/** Plain Ajv on the schema as written. It shares neither the model nor the walk with the checker. */
function createReferee(document: unknown) {
  const ajv = addFormats(new Ajv({ strict: false, logger: false, validateSchema: false, inlineRefs: false }));
  const components = { schemas: toJsonSchema(valueAt(document, ["components", "schemas"]), true) };
  return ({ path, method }: Operation, mediaType: string, value: unknown): string | undefined => {
    const pointer = ["paths", path, method.toLowerCase(), "requestBody", "content", mediaType, "schema"];
    const validate = ajv.compile({ allOf: [toJsonSchema(valueAt(document, pointer))], components });
    if (validate(value)) return undefined;
    const deepest = validate.errors?.toSorted((a, b) => b.instancePath.length - a.instancePath.length);
    return ajv.errorsText(deepest?.slice(0, 1), { dataVar: "body" });
  };
}

interface Example {
  readonly label: string;
  /** What the check says of the example, and what the referee says where the check rejects it. */
  readonly problem: string | undefined;
  readonly fault: string | undefined;
  /** Whether the check finds a required field removed. Undefined when there is none to remove. */
  readonly catchesRemoval: boolean | undefined;
}

async function* tryExamples(): AsyncGenerator<Example> {
  const document = readSpec(SPECS.github);
  const api = apiFromDocument(document);
  const caller = createCaller({ store: NO_STORE });
  const referee = createReferee(document);
  for (const operation of endpointsOf(api)) {
    const request = {
      path: operation.key,
      ...sampleParameters(operation.parameters.filter(({ required }) => required)),
    };
    for (const { mediaType, examples, schema } of operation.requestBody?.contents ?? []) {
      const problemsOf = async (body: unknown) =>
        (await caller.check(api, { ...request, contentType: mediaType, body })).problems;
      const needed = schema?.properties.find((property) => property.required && !property.schema.readOnly)?.name;
      for (const { name, value } of examples) {
        const [problem] = await problemsOf(value);
        const canRemove = !problem && needed !== undefined && isObject(value);
        const without = canRemove ? await problemsOf({ ...value, [needed]: undefined }) : undefined;
        yield {
          label: `${operation.key} (${name}, ${mediaType})`,
          problem: problem && `${problem.path}: ${problem.message}`,
          fault: problem && referee(operation, mediaType, value),
          catchesRemoval: without?.some(({ path }) => path === `body.${needed}`),
        };
      }
    }
  }
}

export async function checkGitHubExamples(): Promise<void> {
  const examples: Example[] = [];
  for await (const example of tryExamples()) examples.push(example);
  const rejected = examples.filter(({ problem }) => problem);
  for (const { label, problem, fault = "valid" } of rejected)
    console.log(`${label}\n  check:   ${problem}\n  referee: ${fault}`);
  const faulty = rejected.filter(({ fault }) => fault).length;
  const accepted = examples.length - rejected.length;
  const shareOf = (total: number) => `${accepted} of ${total} (${((accepted / total) * 100).toFixed(1)}%)`;
  const broken = examples.filter(({ catchesRemoval }) => catchesRemoval !== undefined);
  const caught = broken.filter(({ catchesRemoval }) => catchesRemoval).length;
  console.log();
  printTable(
    ["GitHub's request examples", "Count"],
    [
      ["Accepted, of all", shareOf(examples.length)],
      ["Rejected, and shown to disagree with their own schema", `${faulty} of ${rejected.length}`],
      ["Rejected once a required field is removed", `${caught} of ${broken.length}`],
    ],
  );
  check("at least 98% of the examples are accepted", accepted >= 0.98 * examples.length);
  check("each rejected example disagrees with its own schema", faulty === rejected.length);
  check("each example with a required field removed is rejected", broken.length > 0 && caught === broken.length);
}
