import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf, quote } from "@speclens/openapi-api-model";
import { writeFile } from "atomically";

export interface ModelFiles {
  readonly tokenizer: string;
  readonly tokenizerConfig: string;
  readonly weights: string;
}

/** For each file, the names that it may have in a model's repository, the preferred one first. */
const NAMES = {
  tokenizer: ["tokenizer.json"],
  tokenizerConfig: ["tokenizer_config.json"],
  weights: ["onnx/model_quantized.onnx", "onnx/model.onnx"],
};

const DOWNLOAD_TIMEOUT = 10 * 60_000;

const findIn = (folder: string, names: readonly string[]) => names.map((name) => join(folder, name)).find(existsSync);

export function filesIn(folder: string): ModelFiles {
  const find = (names: readonly string[]) => {
    const file = findIn(folder, names);
    if (!file) throw new Error(`the model folder ${quote(folder)} has no ${names.join(" or ")}`);
    return file;
  };
  return {
    tokenizer: find(NAMES.tokenizer),
    tokenizerConfig: find(NAMES.tokenizerConfig),
    weights: find(NAMES.weights),
  };
}

export interface Download {
  readonly fetch: typeof fetch;
  readonly signal: AbortSignal;
}

async function downloadOne(model: string, names: readonly string[], folder: string, download: Download): Promise<void> {
  const hub = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/$/, "");
  for (const name of names) {
    const signal = AbortSignal.any([download.signal, AbortSignal.timeout(DOWNLOAD_TIMEOUT)]);
    const response = await download.fetch(`${hub}/${model}/resolve/main/${name}`, { signal });
    if (response.ok) return writeFile(join(folder, name), Buffer.from(await response.arrayBuffer()));
    await response.body?.cancel();
    if (response.status !== 404 || name === names.at(-1)) throw new Error(`HTTP ${response.status} for ${name}`);
  }
}

/** The files of a model on Hugging Face. Those that `cacheDir` already has are not asked for again. */
export async function downloadModel(model: string, cacheDir: string, download: Download): Promise<ModelFiles> {
  if (!/^\w[\w.-]*\/\w[\w.-]*$/.test(model)) throw new Error(`the model name ${quote(model)} is not "owner/name"`);
  const folder = join(cacheDir, "models", model);
  try {
    for (const names of Object.values(NAMES)) {
      if (!findIn(folder, names)) await downloadOne(model, names, folder, download);
    }
  } catch (error) {
    // `fetch` says only "fetch failed", and keeps the reason in `cause`.
    const reason = messageOf((error instanceof Error && error.cause) || error) || messageOf(error);
    throw new Error(`${model} could not be downloaded (${reason})`, { cause: error });
  }
  return filesIn(folder);
}
