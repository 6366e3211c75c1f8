import type { Callback, Operation, OperationOutline } from "@speclens/openapi-api-model";
import { type EndpointBlock, entry, text } from "../blocks.js";
import { saysTheSame, shortDescription, wholeDescription } from "../descriptions.js";
import { type Detail, fixed, type Row } from "../schema/draft.js";
import { authRow, serverRow } from "./access.js";
import { bodyRows, parameterRows, unresolvedText } from "./request.js";
import { responseRows, successesOf } from "./responses.js";
import type { Scope, Setting } from "./scope.js";

export function endpointBlock(
  { key, method, path, summary, deprecated, isWebhook }: Omit<OperationOutline, "operationId" | "tags">,
  keyPrefix = "",
): EndpointBlock {
  return { kind: "endpoint", key: `${keyPrefix}${key}`, method, path, summary, deprecated, isWebhook };
}

/** The description, and the summary too when the first line could not hold all of it. */
function proseOf({ summary, writtenSummary, description }: Operation): string | undefined {
  const isSummaryCut =
    writtenSummary !== undefined && !saysTheSame(wholeDescription(writtenSummary).join(" "), summary);
  return (
    [isSummaryCut && writtenSummary !== description && writtenSummary, description].filter(Boolean).join("\n\n") ||
    undefined
  );
}

export function descriptionRows(operation: Operation, detail: Detail): Row[] {
  const written = proseOf(operation);
  if (written === undefined || detail === "brief") return [];
  const { summary } = operation;
  if (detail === "full") {
    const paragraphs = wholeDescription(written).filter((paragraph) => !saysTheSame(paragraph, summary));
    return paragraphs.map((paragraph) => fixed(text(paragraph)));
  }
  const { text: line, isCut } = shortDescription(written, summary);
  return line === "" ? [] : [{ head: text(isCut ? `${line} …` : line), isCut }];
}

function messageRows(operation: Operation, scope: Scope): Row[] {
  const inputs = [...parameterRows(operation, scope), ...bodyRows(operation, scope)];
  const after = responseRows(operation.responses, successesOf(operation.responses), scope);
  return after.length > 0 ? [...inputs, { head: { kind: "entry", label: "responses" }, after }] : inputs;
}

export const callbackScope = <T extends Setting>({ name }: Callback, scope: T): T => ({
  ...scope,
  within: `callbacks.${name}`,
  isReversed: !scope.isReversed,
  inlinesBody: false,
});

export function callbackRow(callback: Callback, scope: Scope): Row {
  const { method, path, summary, writtenSummary, description } = callback.operation;
  const about = writtenSummary === undefined && description === undefined ? "" : ` — ${summary}`;
  return {
    head: entry(`callback ${callback.name}`, `${method} ${path}${about}`),
    after: messageRows(callback.operation, callbackScope(callback, scope)),
  };
}

/** An operation with everything that an answer always has. Nested parts are still folded. */
export function operationRow(operation: Operation, scope: Scope): Row {
  const { detail, keyPrefix } = scope.sheet;
  const isFull = detail === "full";
  const { operationId, tags, externalDocs, isWebhook, servers, security } = operation;
  const references = Object.entries({ operationId, tags: tags.join(", "), docs: externalDocs });
  return {
    head: endpointBlock(operation, keyPrefix),
    before: descriptionRows(operation, detail),
    after: [
      ...(isFull ? references.flatMap(([label, value]) => (value ? [fixed(entry(label, value))] : [])) : []),
      // A webhook goes to the reader's own server.
      ...(isWebhook ? [] : [serverRow(servers, isFull)]),
      ...(isWebhook && security.length === 0 ? [] : [authRow(operation, scope)]),
      ...messageRows(operation, scope),
      ...operation.callbacks.map((callback) => callbackRow(callback, scope)),
      ...operation.unresolvedCallbacks.map((ref) => fixed(entry("callback", unresolvedText(ref)))),
    ],
  };
}
