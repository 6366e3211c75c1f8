import { createHash } from "node:crypto";

/** 128 bits of SHA-256, in hex: fit for a file name, and it gives away nothing of a credential. */
export function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 32);
}
