import { LookupError } from "@speclens/openapi-api-model";
import type { Context } from "../context.js";
import { parsedDocument } from "../document.js";
import { type Parsed, parseDocument, textOf } from "../formats/parse-document.js";
import { MISSING, readLocalFile, settledStampOf } from "../local-file.js";
import { type Connection, type DownloadRequest, download, NOT_MODIFIED, statusError } from "../net/download.js";
import { redactUrl } from "../net/urls.js";
import { confirmed, failedReading, type Reading, readingOf, type Visit } from "../read-document.js";
import { type Limits, REF_ALLOWANCE } from "../settings.js";
import type { DocumentRecord } from "../snapshot.js";

export interface ReferenceRequest {
  readonly url: URL;
  readonly label: string;
  readonly previous: DocumentRecord | undefined;
  /** Throws when the spec has no room left for a document of this size. */
  reserve(size: number): void;
}

/** Split specs keep long descriptions in Markdown files. */
function parseReferenced(bytes: Buffer, { url, label }: ReferenceRequest, limits: Limits): Parsed | Promise<Parsed> {
  const isProse = /\.(?:md|markdown)$/i.test(url.pathname);
  return isProse ? { document: parsedDocument(textOf(bytes)), mayLink: false } : parseDocument(bytes, label, limits);
}

export async function readFileReference(
  request: ReferenceRequest,
  refusal: string | undefined,
  { limits, now }: Context,
): Promise<Reading> {
  const { url, label, previous } = request;
  const visit: Visit = { url: url.href, label, stamp: settledStampOf(url), readAt: now() };
  try {
    if (refusal) throw new LookupError("not_allowed", refusal);
    const bytes = readLocalFile(url, label, REF_ALLOWANCE, limits);
    request.reserve(bytes.length);
    return await readingOf(bytes, visit, previous, limits, () => parseReferenced(bytes, request, limits));
  } catch (error) {
    return failedReading(error, { ...visit, isAbsent: !refusal && visit.stamp === MISSING }, previous);
  }
}

export async function readWebReference(
  request: ReferenceRequest & Pick<DownloadRequest, "refusal" | "startedAt"> & { readonly isConditional: boolean },
  context: Context & Connection,
): Promise<Reading> {
  const { url, label, previous, refusal, startedAt } = request;
  const visitNow = (): Visit => ({ url: url.href, label, checkedAt: context.now(), readAt: context.now() });
  try {
    const validators = request.isConditional ? previous?.validators : undefined;
    const response = await download({ url, allowance: REF_ALLOWANCE, validators, refusal, startedAt }, context);
    const isUnchanged = response.status === NOT_MODIFIED && previous && validators;
    request.reserve(isUnchanged ? (previous.size ?? 0) : response.bytes.length);
    if (isUnchanged) return confirmed(previous, visitNow());
    if (response.status >= 300) {
      const visit = { ...visitNow(), isAbsent: response.status === 404 };
      return failedReading(statusError(response, context), visit, previous);
    }
    const baseUrl = response.url.href === url.href ? undefined : redactUrl(response.url);
    const visit = { ...visitNow(), baseUrl, validators: response.validators };
    return await readingOf(response.bytes, visit, previous, context.limits, () =>
      parseReferenced(response.bytes, request, context.limits),
    );
  } catch (error) {
    return failedReading(error, visitNow(), previous);
  }
}
