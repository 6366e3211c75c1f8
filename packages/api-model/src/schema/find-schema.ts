import { decodeLeniently, type SpecNode } from "@speclens/openapi-ref-resolver";
import { closest } from "../closest.js";
import { LookupError } from "../errors.js";
import { listChoices, quote } from "../messages.js";
import type { SchemaCatalog } from "./schema-catalog.js";

const lastPart = (name: string) => name.slice(name.search(/[^./]*$/));

/** Ever looser readings of a name. The first that fits any schema decides. */
function readingsOf(wanted: string): ((name: string) => boolean)[] {
  const lower = wanted.toLowerCase();
  const squeeze = (text: string) => text.toLowerCase().replace(/[-_\s.]/g, "");
  const endsIn = (name: string, end: string) => name.endsWith(end) && /[./+]/.test(name.at(-end.length - 1) ?? "");
  return [
    (name) => name.toLowerCase() === lower,
    (name) => endsIn(name, wanted),
    (name) => endsIn(name.toLowerCase(), lower),
    (name) => squeeze(name) === squeeze(wanted),
  ];
}

export function findSchemaNode(written: string, catalog: SchemaCatalog): SpecNode {
  // Accept a name as a reference or an answer spells it: `#/components/schemas/Pet`, `Pet{…4}[]`.
  const wanted = decodeLeniently(
    written.trim().replace(/^#\/(components\/schemas|definitions)\/|(\{…\d+\})?(\[\])*$/g, ""),
  );
  const exact = catalog.nodeOf(written) ?? catalog.nodeOf(wanted);
  if (exact) return exact;

  const names = catalog.names();
  for (const fits of readingsOf(wanted)) {
    const matches = names.filter(fits);
    const node = matches.length === 1 ? catalog.nodeOf(matches[0] ?? "") : undefined;
    if (node) return node;
    if (matches.length > 1) {
      throw new LookupError(
        "ambiguous",
        `${quote(written)} fits several schemas: ${listChoices(matches)}. Give one in full.`,
      );
    }
  }
  const near = closest(wanted, names, 5, wanted.includes(".") ? undefined : lastPart);
  const hint =
    near.length > 0
      ? `Closest names: ${listChoices(near)}.`
      : names.length > 0
        ? `Schemas: ${listChoices(names, 10)}.`
        : "This spec names no schemas.";
  throw new LookupError("not_found", `No schema is named ${quote(written)}. ${hint}`);
}
