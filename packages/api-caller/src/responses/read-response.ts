import type { ReadResponseInput, ReadResponseResult, ResponseStore } from "../types.js";

export async function readResponse(_store: ResponseStore, _input: ReadResponseInput): Promise<ReadResponseResult> {
  throw new Error("readResponse is not written yet.");
}
