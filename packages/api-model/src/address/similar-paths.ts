import { editDistance } from "../closest.js";
import { splitPathKey } from "../path-template.js";

// Paths are compared segment by segment, so that a value (`octocat`) fits a variable and a typo costs little.
// The unit of cost is one segment that is wrong, missing or extra.
const WORD_FOR_VARIABLE = 0.3;
const OMITTED_VARIABLE = 0.4;
const TYPO = 0.3;
const SHARED_PART = 0.6;
/** The share of its cost that an extra or missing segment has at the start, where it is probably a base path. */
const LEADING_SEGMENT = 0.4;
/** How much worse than the best path another may be and still be worth reading. */
const MAX_GAP = 0.55;
const MAX_SEGMENTS = 32;
const MAX_SEGMENT_LENGTH = 100;

const VARIABLE = "{}";

function segmentsOf(path: string): string[] {
  return splitPathKey(path)
    .path.toLowerCase()
    .replace(/\{[^{}]*\}|(?<=\/):\w+(?=\/|$)/g, VARIABLE)
    .split("/")
    .filter(Boolean)
    .slice(-MAX_SEGMENTS)
    .map((segment) => segment.slice(0, MAX_SEGMENT_LENGTH));
}

function segmentCost(given: string, known: string): number {
  if (given === known) return 0;
  if (known === VARIABLE) return /\d/.test(given) ? 0 : WORD_FOR_VARIABLE;
  const [a, b] = [given.replaceAll(VARIABLE, ""), known.replaceAll(VARIABLE, "")];
  const shorter = Math.min(a.length, b.length);
  if (shorter < 2) return 1;
  const edits = Math.max(a.length, b.length) < 6 ? 1 : 2;
  if (editDistance(a, b, edits) <= edits) return TYPO;
  return shorter >= 3 && (a.includes(b) || b.includes(a)) ? SHARED_PART : 1;
}

/** The cheapest alignment. `costsOf` gives a known segment's cost against each given segment. */
function alignmentCost(givenCount: number, known: readonly string[], costsOf: (known: string) => number[]): number {
  let previous = Array.from({ length: givenCount + 1 }, (_, index) => index * LEADING_SEGMENT);
  for (const segment of known) {
    const omitted = segment === VARIABLE ? OMITTED_VARIABLE : 1;
    const row = [(previous[0] ?? 0) + omitted * LEADING_SEGMENT];
    for (const [index, cost] of costsOf(segment).entries()) {
      const [replaced = 0, missing = 0, extra = 0] = [previous[index], previous[index + 1], row[index]];
      row.push(Math.min(replaced + cost, missing + omitted, extra + 1));
    }
    previous = row;
  }
  return previous[givenCount] ?? 0;
}

/** The entries whose path is most like `wanted`, best first. `penaltyOf` adds to an entry's cost. */
export function similarPaths<T extends { readonly path: string }>(
  wanted: string,
  entries: readonly T[],
  penaltyOf: (entry: T) => number,
): T[] {
  const given = segmentsOf(wanted);
  const knownSegments = entries.map(({ path }) => segmentsOf(path));
  const words = new Set(knownSegments.flat());
  // A word that the API's own paths use is hardly meant as a value.
  const costOf = (segment: string, known: string) =>
    known === VARIABLE && segment !== VARIABLE && words.has(segment) ? 1 : segmentCost(segment, known);
  const costsBySegment = new Map<string, number[]>();
  const costsOf = (known: string) => {
    const costs = costsBySegment.get(known) ?? given.map((segment) => costOf(segment, known));
    costsBySegment.set(known, costs);
    return costs;
  };
  const scored = entries.flatMap((entry, index) => {
    const known = knownSegments[index] ?? [];
    const sharesWord = known.some((segment) => segment !== VARIABLE && costsOf(segment).some((cost) => cost < 1));
    return sharesWord ? { entry, cost: alignmentCost(given.length, known, costsOf) + penaltyOf(entry) } : [];
  });
  scored.sort((a, b) => a.cost - b.cost);
  const limit = (scored[0]?.cost ?? 0) + MAX_GAP;
  return scored.filter(({ cost }) => cost <= limit).map(({ entry }) => entry);
}
