import {
  type Api,
  createPrefixStripper,
  type OperationOutline,
  oneLine,
  plainText,
  shorten,
} from "@speclens/openapi-api-model";
import { type Block, entry, group, text } from "../blocks.js";
import { schemeText, serverRow } from "../endpoint/access.js";
import { endpointBlock } from "../endpoint/operation.js";
import { unresolvedText } from "../endpoint/request.js";
import { literal, plural } from "../literals.js";
import type { Content } from "../output/answer.js";
import { printCompact } from "../output/compact.js";
import { estimateTokens } from "../output/tokens.js";
import { countBy, tagsOf } from "./filters.js";

/** The most that listing every endpoint may cost. */
const LIST_BUDGET = 1000;
/** No line costs fewer tokens, so a longer list need not be printed to be ruled out. */
const MIN_LINE_TOKENS = 5;
const MAX_ABOUT = 300;

export function titleOf({ info }: Api): string {
  return shorten(oneLine(`${info.title}${info.version === undefined ? "" : ` (version ${info.version})`}`), 200);
}

export function countsOf({ outline, schemaNames }: Api): string {
  const webhooks = outline.filter(({ isWebhook }) => isWebhook).length;
  const counts = [plural(outline.length - webhooks, "endpoint"), webhooks > 0 && plural(webhooks, "webhook")];
  return [...counts, plural(schemaNames.length, "schema")].filter(Boolean).join(", ");
}

/** The opening of the API's description, which can run to a whole manual. */
function aboutOf({ info: { description = "" } }: Api): string {
  const opening = oneLine(plainText(description.slice(0, MAX_ABOUT * 10)));
  if (opening.length <= MAX_ABOUT && description.length <= MAX_ABOUT * 10) return opening;
  return `${shorten(opening, MAX_ABOUT)} (${description.length} characters; whole with raw: true)`;
}

function headBlocks(api: Api, keyPrefix: string): Block[] {
  const about = aboutOf(api);
  const schemes = api.securitySchemes.map((scheme) => schemeText(scheme, true));
  return [
    text(`${keyPrefix}${titleOf(api)}`),
    ...(about ? [text(about)] : []),
    serverRow(api.servers, true).head,
    entry("auth", schemes.join(" | ") || "not declared"),
    text(countsOf(api)),
    ...api.unresolvedPaths.map(({ path, unresolved }) => entry(path, unresolvedText(unresolved))),
  ];
}

/** Counts by the first segment that tells paths apart. Each name works as a pattern. */
function pathGroups(operations: readonly OperationOutline[], api: Api): Map<string, number> {
  const spellingsOf = createPrefixStripper(api.outline);
  return countBy(operations, ({ path, isWebhook }) => {
    const segments = (isWebhook ? `/${path}` : (spellingsOf(path).at(-1) ?? path)).split("/").slice(1);
    const firstLiteral = segments.findIndex((segment) => !segment.startsWith("{"));
    return [segments.slice(0, Math.max(firstLiteral, 0) + 1).join("/") || "/"];
  });
}

const countLines = (counts: Map<string, number>) => [...counts].map(([name, count]) => text(`${name} (${count})`));

/** What an API is, and then its endpoints if they are few, or else their groups. */
export function overviewOf(api: Api, keyPrefix = ""): Content {
  const { outline } = api;
  const head = headBlocks(api, keyPrefix);
  if (outline.length <= LIST_BUDGET / MIN_LINE_TOKENS) {
    const endpoints = outline.map((operation) => endpointBlock(operation, keyPrefix));
    if (estimateTokens(printCompact(endpoints)) <= LIST_BUDGET) return { blocks: [...head, ...endpoints] };
  }
  const tags = tagsOf(api);
  // One tag on everything divides nothing.
  const groups = pathGroups(tags.size > 1 ? outline.filter((operation) => operation.tags.length === 0) : outline, api);
  const [firstTag, firstGroup] = [
    [...tags.keys()][0],
    [...groups.keys(), ...pathGroups(outline.slice(0, 1), api).keys()][0],
  ];
  const ways = [
    firstTag !== undefined && `tag: ${literal(firstTag)}`,
    `patterns: [${literal(firstGroup)}]`,
    'schema_glob: "*"',
  ];
  return {
    blocks: [
      ...head,
      ...group("tags", countLines(tags)),
      ...group(tags.size > 1 ? "untagged, by path" : "path groups", countLines(groups)),
    ],
    notes: [`Go on with ${ways.filter(Boolean).join(" or ")}, or use search_endpoints.`],
  };
}
