import { isUtf8 } from "node:buffer";
import { isLookupError } from "@speclens/openapi-api-model";
import { digest } from "./digest.js";
import type { Document } from "./document.js";
import type { Parsed } from "./formats/parse-document.js";
import { findLinks } from "./references/find-links.js";
import type { Limits } from "./settings.js";
import type { DocumentRecord } from "./snapshot.js";

/** The outcome of reading one document. `document` is absent when it is what it was before, or unusable. */
export interface Reading {
  readonly record: DocumentRecord;
  readonly document?: Document;
}

/** What a record says about the attempt to read, as opposed to the content. */
export type Visit = Omit<DocumentRecord, "hash" | "size" | "links" | "ids" | "failure">;

/** `previous`, confirmed as current by `visit`. */
export function confirmed(previous: DocumentRecord, visit: Visit): Reading {
  return { record: { ...previous, ...visit, failure: undefined } };
}

/** Records a document's bytes, and parses them only if they differ from the previous ones. */
export async function readingOf(
  bytes: Buffer,
  visit: Visit,
  previous: DocumentRecord | undefined,
  limits: Limits,
  parse: () => Parsed | Promise<Parsed>,
): Promise<Reading> {
  const hash = digest(bytes);
  const encodingNotes = isUtf8(bytes) ? [] : [`${visit.label} is not valid UTF-8, so some characters read as \uFFFD.`];
  const described = { ...visit, notes: [...(visit.notes ?? []), ...encodingNotes] };
  if (previous?.hash === hash && previous.url === visit.url && previous.baseUrl === visit.baseUrl) {
    return confirmed(previous, described);
  }
  const { document, mayLink } = await parse();
  const links = mayLink ? findLinks(document.get([]), visit.baseUrl ?? visit.url, visit.label, limits) : {};
  return { record: { ...described, hash, size: bytes.length, ...links }, document };
}

/** Records a failure. The last good copy stands in, unless the policy now refuses the document. */
export function failedReading(error: unknown, visit: Visit, previous: DocumentRecord | undefined): Reading {
  if (!isLookupError(error)) throw error;
  const { url, label, stamp, checkedAt, isAbsent } = visit;
  const kept = previous?.hash !== undefined && error.code !== "not_allowed" ? previous : { url, label };
  return { record: { ...kept, stamp, checkedAt, failure: error.message, isAbsent } };
}
