// The child process that runs the model. It is plain JavaScript so that the sources and both builds can start it.
// Arguments: the tokenizer's two files and the ONNX file. It answers each `{ id, text }` with `{ id, vector }`.
import { readFileSync } from "node:fs";
import { Tokenizer } from "@huggingface/tokenizers";

const MAX_TOKENS = 128;

async function load([tokenizerFile, configFile, modelFile]) {
  const runtime = await import("onnxruntime-node").catch(() => import("onnxruntime-web"));
  runtime.env.wasm.numThreads = 1;
  const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));
  const tokenizer = new Tokenizer(readJson(tokenizerFile), readJson(configFile));
  const session = await runtime.InferenceSession.create(readFileSync(modelFile), { intraOpNumThreads: 1 });

  // One text at a time: a quantised model's result would otherwise depend on the rest of the batch.
  return async function embed(text) {
    const all = tokenizer.encode(text).ids;
    const ids = all.length > MAX_TOKENS ? [...all.slice(0, MAX_TOKENS - 1), all.at(-1)] : all;
    const inputs = { input_ids: ids, attention_mask: ids.map(() => 1), token_type_ids: ids.map(() => 0) };
    const tensorOf = (name) => new runtime.Tensor("int64", BigInt64Array.from(inputs[name], BigInt), [1, ids.length]);
    const outputs = await session.run(Object.fromEntries(session.inputNames.map((name) => [name, tensorOf(name)])));
    const { data, dims } = outputs[session.outputNames[0]];
    // The sum over the tokens points the same way as their mean.
    const sum = new Float32Array(dims.at(-1));
    for (let at = 0; at < data.length; at++) sum[at % sum.length] += data[at];
    return sum;
  };
}

let model;
let queue = Promise.resolve();

async function answer({ id, text }) {
  try {
    model ??= load(process.argv.slice(2));
    const embed = await model;
    process.send({ id, vector: await embed(text) });
  } catch (error) {
    process.send({ id, error: error instanceof Error ? error.message : String(error) });
  }
}

process.on("message", (request) => {
  queue = queue.then(() => answer(request));
});
process.on("disconnect", () => process.exit());
