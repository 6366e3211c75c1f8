import { STATUS_CODES } from "node:http";
import { messageOf, type Operation, oneLine, shorten } from "@speclens/openapi-api-model";
import type { Redact } from "../auth/redact.js";
import { warningLines } from "../check-request.js";
import type { Received } from "../send/deliver.js";
import type { CallOptions, CallResult, ResponseStore } from "../types.js";
import { formatSize } from "../values.js";
import { compareWithSpec } from "./compare.js";
import { type Decoded, decodeBody } from "./decode.js";
import { outlineJson, outlineText } from "./outline.js";

interface Context extends Pick<CallOptions, "fits"> {
  readonly warnings: readonly string[];
  readonly store: ResponseStore;
  readonly redact: Redact;
}

const WORTH_SHOWING =
  /^(content-(type|range|disposition)|link|etag|allow|retry-after|www-authenticate|deprecation|sunset)$|location$|rate-?limit|(^|-)(page|pages|paging|pagination|cursor|total|next|continuation)/;
const MAX_HEADERS = 20;
const MAX_HEADER_LENGTH = 2000;

/** The headers that an agent can act on, and those that the spec declares. Cookies are secrets. */
function pickHeaders({ headers }: Received, operation: Operation, redact: Redact): Record<string, string> {
  const declared = operation.responses.flatMap((response) => response.headers.map(({ name }) => name.toLowerCase()));
  const isShown = (name: string) =>
    !/cookie|^authorization$/.test(name) &&
    (WORTH_SHOWING.test(name) ||
      declared.includes(name) ||
      (operation.method === "HEAD" && /^(content-length|last-modified)$/.test(name)));
  const shown = [...headers].filter(([name]) => isShown(name)).slice(0, MAX_HEADERS);
  // Redacted twice: tidying can break up a secret as well as put one together.
  const clean = (text: string) => shorten(redact(oneLine(redact(text))), MAX_HEADER_LENGTH);
  return Object.fromEntries(shown.map(([name, value]) => [clean(name), clean(value)]));
}

type Stored = Pick<CallResult, "storedId" | "size" | "outline" | "file" | "text"> & { readonly failure?: string };

/** The call has happened, so a store that fails must not cost the answer. */
async function storeBody(body: Decoded, store: ResponseStore): Promise<Stored> {
  const bytes = body.kind === "binary" ? body.bytes : Buffer.from(body.text);
  const size = bytes.length;
  const outline =
    body.kind === "json" ? outlineJson(body.value) : body.kind === "text" ? outlineText(body.text) : undefined;
  try {
    const { id, file } = await store.save(body.kind, bytes);
    const stored = `(${formatSize(size)}) stored with id ${id}`;
    if (body.kind === "binary") return { storedId: id, size, file, text: `Binary body ${stored} at ${file}` };
    const views = body.kind === "json" ? 'a json_path, or view "compress"' : 'view "slice" or "compress"';
    return { storedId: id, size, outline, text: `Body ${stored}. Use read_response with ${views}.\n${outline}` };
  } catch (error) {
    const failure = `The body (${formatSize(size)}) could not be stored: ${oneLine(messageOf(error))}`;
    return { size, outline, failure, text: [failure, outline ?? []].flat().join("\n") };
  }
}

export async function toAnswer(operation: Operation, received: Received, context: Context): Promise<CallResult> {
  const { status, bytes } = received;
  const { redact } = context;
  const headers = pickHeaders(received, operation, redact);
  const body = bytes.length > 0 ? decodeBody(bytes, received.headers.get("content-type") ?? "", redact) : undefined;
  const mismatches = body ? await compareWithSpec(operation, status, headers["content-type"] ?? "", body) : [];
  const warnings = [...new Set([...mismatches, ...context.warnings].map(redact))];
  const head = [
    `HTTP ${status}${STATUS_CODES[status] ? ` ${STATUS_CODES[status]}` : ""} — ${oneLine(operation.key)}`,
    ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
    ...warningLines(warnings),
  ].join("\n");
  const result = { ok: status >= 200 && status < 300, key: operation.key, status, headers, warnings };
  if (!body) return { ...result, text: head };
  if (body.kind !== "binary" && (await context.fits(`${head}\n\n${body.text}`))) {
    return { ...result, body: body.kind === "json" ? body.value : body.text, text: `${head}\n\n${body.text}` };
  }
  const { failure = [], text, ...stored } = await storeBody(body, context.store);
  return { ...result, ...stored, warnings: warnings.concat(failure), text: `${head}\n\n${text}` };
}
