import { parse as parseToml, patch, stringify } from "@decimalturn/toml-patch";
import { InitError } from "../init-error.js";
import { type EntryPath, isTable, type Table } from "../types.js";

export function parse(text: string): Table {
  try {
    // The library's tables have no prototype, which a comparison with ours would notice.
    return plain(parseToml(text)) as Table;
  } catch (cause) {
    const line = isTable(cause) && typeof cause.line === "number" ? ` (line ${cause.line})` : "";
    throw new InitError(`is not valid TOML${line}`);
  }
}

function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain);
  return isTable(value) ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner)])) : value;
}

/** A `[mcp_servers.NAME]` table at the end, as Codex itself writes it. */
function appendTable(text: string, path: EntryPath, entry: Table): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const table = `[${path.join(".")}]\n${stringify(entry, { inlineTableStart: 0 })}`.replaceAll("\n", newline);
  const separator = text === "" ? "" : newline.repeat(text.endsWith("\n") ? 1 : 2);
  return text + separator + table;
}

export function withEntry(text: string, path: EntryPath, entry: Table): string {
  const [key, name] = path;
  const document = parse(text);
  const servers = isTable(document[key]) ? document[key] : {};
  // An inline table is closed: no later header can add to it.
  const isInline = new RegExp(`^[ \\t]*["']?${key}["']?[ \\t]*=`, "m").test(text);
  if (!isInline && !Object.hasOwn(servers, name)) return appendTable(text, path, entry);
  return patch(text, { ...document, [key]: { ...servers, [name]: entry } });
}
