import { isUtf8 } from "node:buffer";
import { printableJson, withoutControls } from "@speclens/openapi-api-model";
import type { Redact } from "../auth/redact.js";
import { kindOf } from "../media-type.js";
import { compactJson, tryJson } from "../values.js";

/** A response's body, redacted and safe to print. */
export type Decoded =
  | { readonly kind: "json"; readonly text: string; readonly value: unknown }
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "binary"; readonly bytes: Buffer };

function decodeText(bytes: Buffer, contentType: string): string {
  const charset = /charset="?([\w-]+)/i.exec(contentType)?.[1];
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    return bytes.toString();
  }
}

/** Escapes are undone and control characters removed before redacting, so that neither can hide a secret. */
export function decodeBody(bytes: Buffer, contentType: string, redact: Redact): Decoded {
  const mediaKind = kindOf(contentType);
  const isDeclaredText =
    (mediaKind !== "other" && mediaKind !== "multipart") || /charset=(?!binary)/i.test(contentType);
  const mayBeText = contentType === "" || mediaKind === "multipart";
  if (!isDeclaredText && !(mayBeText && isUtf8(bytes) && !bytes.includes(0))) {
    return { kind: "binary", bytes: Buffer.from(redact(bytes.toString("latin1")), "latin1") };
  }
  const written = decodeText(bytes, contentType);
  const parsed = mediaKind === "json" || /^\s*[[{]/.test(written) ? tryJson(written) : undefined;
  if (parsed === undefined) return { kind: "text", text: redact(withoutControls(written)) };
  const compact = compactJson(written);
  const redacted = redact(compact);
  // A secret that stood as a number leaves no JSON behind.
  const value = redacted === compact ? parsed : tryJson(redacted);
  const text = printableJson(redacted);
  return value === undefined ? { kind: "text", text } : { kind: "json", text, value };
}
