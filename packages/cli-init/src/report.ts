import { shownFile } from "./clients.js";
import { buildEntry, type Server } from "./entry.js";
import type { Change } from "./plan.js";
import type { Host } from "./types.js";

const DONE = { created: "Created", updated: "Updated", unchanged: "Unchanged:" };
const PLANNED = { created: "Would create", updated: "Would update", unchanged: "Unchanged:" };

/** Only what `init` puts in an entry: the keys that a user added may hold secrets. */
function preview({ client, format }: Change, server: Server, host: Host): string {
  return format.withEntry("", [client.serversKey, server.name], buildEntry(client, server, host)).trimEnd();
}

function variableLines(changes: readonly Change[], server: Server, host: Host): string[] {
  const { variables } = server.settings;
  if (variables.size === 0) return [];
  const lines = [...variables].map(([name, origin]) => {
    if (origin) return `  ${name}: ${origin}`;
    return `  ${name}${host.env[name] ? " (set in this shell)" : " (not set in this shell)"}`;
  });
  const byHand = changes
    .filter(({ client }) => client.variables === "none")
    .map(({ client }) => `${client.title} passes no variables on: add them to "env" in its "${server.name}" entry.`);
  return ["Secrets are not written to files. Set these variables where your editor starts:", ...lines, ...byHand];
}

export function report(changes: readonly Change[], server: Server, host: Host, isDryRun: boolean): string {
  const files = changes.map((change) => {
    const line = `${(isDryRun ? PLANNED : DONE)[change.action]} ${shownFile(change.client, host)} (${change.client.title})`;
    return isDryRun ? `${line}\n${preview(change, server, host)}` : line;
  });
  const changed = changes.filter(({ action }) => action !== "unchanged");
  const nextSteps = changed.flatMap(({ client }) => client.nextStep ?? []);
  if (changed.length > 0) nextSteps.unshift(`Restart your editor, and approve the "${server.name}" server if it asks.`);
  const sections = [
    files.join(isDryRun ? "\n\n" : "\n"),
    variableLines(changes, server, host).join("\n"),
    isDryRun ? "Dry run: no file was changed." : nextSteps.join("\n"),
  ];
  return sections.filter(Boolean).join("\n\n");
}
