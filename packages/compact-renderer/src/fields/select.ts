import { type Api, closest, isLookupError, listChoices, quote, type Schema } from "@speclens/openapi-api-model";
import { type Stop, valueStop } from "./stops.js";

const MAX_MATCHES = 12;
/** A schema that many paths reach is searched through the nearest few. */
const MAX_VISITS_PER_SCHEMA = 3;
/** After the first match, deeper ones are mostly the same field reached the long way round. */
const EXTRA_DEPTH = 2;
const MAX_SEARCHED = 60_000;

export type Selection =
  | { readonly kind: "found"; readonly stops: readonly Stop[]; readonly note?: string }
  | { readonly kind: "wrong"; readonly message: string };

/** Where a walk got stuck. */
interface DeadEnd {
  at: Stop | undefined;
  rest: string;
}

/** Names may hold dots, so each is tried as a prefix of what is left. */
function follow(stops: readonly Stop[], path: string, ignoreCase: boolean, deadEnd?: DeadEnd): Stop[] {
  const fold = (text: string) => (ignoreCase ? text.toLowerCase() : text);
  const wanted = fold(path);
  const tried = new Set<Schema>();
  const reach = (stop: Stop): Stop[] => {
    if (stop.names.some((name) => fold(name) === wanted)) return [stop];
    const name = stop.names.find((candidate) => wanted.startsWith(`${fold(candidate)}.`));
    if (name === undefined || (stop.schema && tried.has(stop.schema.definition))) return [];
    if (stop.schema) tried.add(stop.schema.definition);
    const rest = path.slice(name.length + 1);
    if (deadEnd && rest.length < deadEnd.rest.length) Object.assign(deadEnd, { at: stop, rest });
    return follow(stop.next(), rest, ignoreCase, deadEnd);
  };
  const direct = stops.filter((stop) => !stop.isDetour).flatMap(reach);
  return direct.length > 0 ? direct : stops.filter((stop) => stop.isDetour).flatMap(reach);
}

/** The paths that end in `path`, nearest first. */
function search(roots: readonly Stop[], path: string): { matches: Stop[]; hasMore: boolean } {
  const matches: Stop[] = [];
  let searched = 0;
  let lastDepth = Number.POSITIVE_INFINITY;
  // Responses share a count, or 200, 201 and 202 would each repeat the paths of one schema.
  const ofResponses = new Map<Schema, number>();
  let level = roots
    .filter((stop) => !stop.isDetour)
    .map((stop) => ({ stop, visits: /^\d/.test(stop.path) ? ofResponses : new Map<Schema, number>() }));
  for (let depth = 0; level.length > 0 && depth <= lastDepth; depth++) {
    const below: typeof level = [];
    for (const { stop, visits } of level) {
      const definition = stop.schema?.definition;
      const count = definition ? (visits.get(definition) ?? 0) : 0;
      if (count >= MAX_VISITS_PER_SCHEMA) continue;
      if (matches.length > MAX_MATCHES || searched > MAX_SEARCHED) return { matches, hasMore: matches.length > 0 };
      if (definition) visits.set(definition, count + 1);
      const next = stop.next().filter((candidate) => !candidate.isDetour);
      searched += next.length;
      matches.push(...follow(next, path, true));
      for (const inner of next) below.push({ stop: inner, visits });
    }
    if (matches.length > 0) lastDepth = Math.min(lastDepth, depth + EXTRA_DEPTH);
    level = below;
  }
  return { matches, hasMore: false };
}

/** A path that begins with a schema's name, as read off a definition: `Order.lines`. */
function fromSchema(api: Api, path: string): Stop[] {
  const ends = [...path.matchAll(/\.|$/g)].map(({ index }) => index).reverse();
  for (const end of ends) {
    const name = path.slice(0, end);
    try {
      const place = { path: name, tier: "request", depth: 0, isSent: false, isRequired: true } as const;
      const found = follow([valueStop(name, { schema: api.findSchema(name), required: true }, place)], path, true);
      if (found.length > 0) return found;
    } catch (error) {
      if (!isLookupError(error)) throw error;
    }
  }
  return [];
}

function wrongPath(asked: string, roots: readonly Stop[], { at, rest }: DeadEnd): Selection {
  const steps = [...new Set((at?.next() ?? roots).filter((stop) => !stop.isDetour).map(({ names }) => names[0]))];
  const near = closest(rest.split(".")[0] ?? "", steps, 3);
  const ordered = [...near, ...steps.filter((step) => !near.includes(step))];
  const advice =
    steps.length === 0
      ? `${at ? quote(at.path) : "It"} has no fields.`
      : `Valid ${at ? `steps after ${quote(at.path)}` : "first steps"}: ${listChoices(ordered, 80)}.`;
  return { kind: "wrong", message: `No field is at ${quote(asked)}. ${advice}` };
}

const MAX_PATH_LENGTH = 1000;

/** The places that one entry of `fields` means: a path from the top, the end of a path, or a path from a schema. */
export function select(asked: string, roots: readonly Stop[], api: Api): Selection {
  const written = asked.trim().slice(0, MAX_PATH_LENGTH);
  const path = written.replace(/\[[\d*]*\]|\?(?=\.|$)/g, "").replace(/^\.+/, "");
  const deadEnd: DeadEnd = { at: undefined, rest: path };
  const exact = [
    () => follow(roots, written, false),
    () => follow(roots, path, false),
    () => follow(roots, path, true, deadEnd),
  ];
  for (const attempt of exact) {
    const stops = attempt();
    if (stops.length > 0) return { kind: "found", stops };
  }
  const { matches, hasMore } = search(roots, path);
  if (matches.length > 0) {
    const note = `More paths end in ${quote(asked)}; these are the nearest. Give a longer path to narrow them.`;
    return { kind: "found", stops: matches.slice(0, MAX_MATCHES), ...(hasMore && { note }) };
  }
  const stops = fromSchema(api, path);
  return stops.length > 0 ? { kind: "found", stops } : wrongPath(asked, roots, deadEnd);
}
