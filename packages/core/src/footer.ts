import { shorten } from "@speclens/openapi-api-model";
import type { Frame } from "@speclens/openapi-compact-renderer";
import type { Catalog, Consulted } from "./catalog/catalog.js";
import type { Entry, Opened } from "./catalog/entry.js";
import type { Settings } from "./settings.js";

const MAX_SOURCES = 3;
const MAX_PATH_LENGTH = 40;
const MAX_REFUSALS = 5;
const MAX_FAILURE_LENGTH = 400;

function ageText(readAt: number): string {
  const seconds = Math.max(0, Math.floor((Date.now() - readAt) / 1000));
  if (seconds < 60) return `${seconds}s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)}m`;
  return seconds < 2 * 86_400 ? `${Math.floor(seconds / 3600)}h` : `${Math.floor(seconds / 86_400)}d`;
}

/** Every answer pays for this, so a long file path is cut to its last two steps. */
function shortSource(source: string): string {
  return source.length <= MAX_PATH_LENGTH || source.includes("://") ? source : source.split("/").slice(-2).join("/");
}

function sourceLine(opened: readonly Opened[]): string {
  const each = opened
    .slice(0, MAX_SOURCES)
    .map(({ loaded }) => `${ageText(loaded.readAt)} ago from ${shortSource(loaded.source)}`);
  const rest = opened.slice(MAX_SOURCES);
  const oldest = Math.min(...rest.map(({ loaded }) => loaded.readAt));
  if (rest.length > 0) each.push(`${rest.length} more up to ${ageText(oldest)} ago`);
  return each.length > 0 ? `spec read ${each.join("; ")}` : "";
}

/** Documents that failed for one reason share a line. */
function refusalNotes({ loaded: { refused } }: Opened): string[] {
  const byReason = new Map<string, { line: string; count: number }>();
  for (const { document, reason } of refused) {
    const kind = reason.replaceAll(document, "");
    const { line, count } = byReason.get(kind) ?? {
      line: kind === reason ? `${document}: ${reason}` : reason,
      count: 0,
    };
    byReason.set(kind, { line, count: count + 1 });
  }
  const lines = [...byReason.values()].map(({ line, count }) => {
    return `Not loaded: ${line}${count > 1 ? ` The same holds for ${count - 1} more.` : ""}`;
  });
  const rest = lines.length - MAX_REFUSALS;
  return rest > 0
    ? [...lines.slice(0, MAX_REFUSALS), `Not loaded: further documents, for ${rest} other reasons.`]
    : lines;
}

/**
 * The lines that end an answer for which these APIs were consulted.
 * `shown` are those whose facts it holds, when that is not all of them.
 */
export function frameFor(
  settings: Settings,
  catalog: Catalog | undefined,
  { opened, failed }: Consulted,
  shown: readonly Opened[] = opened,
): Frame {
  const prefixOf = (entry: Entry) => catalog?.keyPrefixOf(entry) ?? "";
  const about = (entry: Entry, lines: readonly string[]) => lines.map((line) => `${prefixOf(entry)}${line}`);
  return {
    format: settings.format,
    maxTokens: settings.maxTokens,
    keyPrefix: shown.length === 1 && shown[0] ? prefixOf(shown[0].entry) : "",
    notes: shown.flatMap((one) => about(one.entry, [...one.loaded.notes, ...refusalNotes(one)])),
    warnings: [
      ...opened.flatMap(({ entry, loaded }) => about(entry, loaded.warnings)),
      ...failed.flatMap(({ entry, error }) =>
        about(entry, [`left out: ${shorten(error.message, MAX_FAILURE_LENGTH)}`]),
      ),
    ],
    source: sourceLine(shown),
  };
}
