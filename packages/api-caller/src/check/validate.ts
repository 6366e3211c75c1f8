import { isObject, oneLine, type Schema } from "@speclens/openapi-api-model";
import { listSome, MAX_DEPTH, pathTo } from "../values.js";
import { checkAssertions } from "./assertions.js";
import { readAsText, reviveBigInteger } from "./coerce.js";
import { error, type Finding, isError, type Verdict, warning, withoutRepeats } from "./finding.js";
import { type Assert, loadAssert } from "./json-schema.js";
import { checkClosed, checkItems, checkProperties } from "./members.js";
import { isOtherCasing, unknownName } from "./messages.js";
import { loadPatternTest, type PatternTest } from "./patterns.js";
import { checkUnion, findSubtype } from "./unions.js";
import type { Rules, Walk } from "./walk.js";

/** Bounds the time that a schema built to be slow can take. */
const MAX_STEPS = 500_000;

const verdictOf = (value: unknown, findings: readonly Finding[] = [], coversOtherNames = false): Verdict => ({
  value,
  findings,
  declared: [],
  coversOtherNames,
});

function combine(first: Verdict, next: Verdict | undefined): Verdict {
  if (!next) return first;
  return {
    value: next.value,
    findings: [...first.findings, ...next.findings],
    declared: [...first.declared, ...next.declared],
    coversOtherNames: first.coversOtherNames || next.coversOtherNames,
  };
}

/** Applies the schemas that hold for the same value: a subtype or unions, conditions, and `not`. */
function applyBranches(schema: Schema, start: Verdict, path: string, walk: Walk): Verdict {
  let verdict = start;
  const fits = (other: Schema) => walk.apply(other, verdict.value, path)?.findings.some(isError) === false;
  const subtype = findSubtype(schema, verdict.value, path);
  if (subtype && "level" in subtype) verdict = combine(verdict, verdictOf(verdict.value, [subtype], true));
  else if (subtype) verdict = combine(verdict, walk.apply(subtype, verdict.value, path));
  const subtypes = new Set(subtype && schema.discriminator?.subtypes.map((each) => each.schema.definition));
  for (const union of schema.unions) {
    if (union.branches.some((branch) => subtypes.has(branch.definition))) continue;
    verdict = combine(verdict, checkUnion(union, verdict.value, path, walk));
  }
  for (const condition of schema.conditions) {
    const consequence = fits(condition.if) ? condition.whenTrue : condition.whenFalse;
    verdict = combine(verdict, consequence && walk.apply(consequence, verdict.value, path));
  }
  if (!schema.not || !fits(schema.not)) return verdict;
  const { required } = schema.not;
  const message = required.length > 0 ? `must not have ${oneLine(listSome(required))}` : 'is ruled out by "not"';
  return combine(verdict, verdictOf(verdict.value, [error(path, message)]));
}

function evaluate(schema: Schema, given: unknown, path: string, walk: Walk): Verdict {
  if (schema.isNever) return verdictOf(given, [error(path, "not allowed here")], true);
  if (given === null && schema.nullable) return verdictOf(given);
  const isRequest = walk.direction === "request";
  const revived = isRequest ? reviveBigInteger(schema, given) : given;
  const value = walk.isText ? readAsText(schema, given, !/\[\d+\]$/.test(path)) : revived;
  const findings = checkAssertions(schema, value, path, walk);
  if (findings.some((each) => each.expected && each.path === path)) return verdictOf(given, findings, true);
  const gaps = schema.unresolved.map(({ ref }) =>
    warning(path, `not fully checked: unresolved reference ${oneLine(ref)}`),
  );
  let verdict = verdictOf(value, [...findings, ...gaps], gaps.length > 0);
  if (isObject(value)) verdict = combine(verdict, checkProperties(schema, value, path, walk));
  if (Array.isArray(value)) verdict = combine(verdict, checkItems(schema, value, path, walk));
  verdict = applyBranches(schema, verdict, path, walk);
  verdict = combine(verdict, verdictOf(verdict.value, checkClosed(schema, verdict, path, walk)));
  // `007` and `1.50` were read as numbers to be checked, but are sent as written.
  const keepsSpelling = typeof given === "string" && typeof verdict.value !== "object" && `${verdict.value}` !== given;
  return keepsSpelling ? { ...verdict, value: given } : verdict;
}

/** Names that no schema of the object knows, though JSON Schema lets them pass. */
function findUnknownNames({ value, declared, coversOtherNames, findings }: Verdict, path: string): Finding[] {
  if (!isObject(value) || declared.length === 0) return [];
  const known = new Set(declared);
  const unused = [...known].filter((name) => !Object.hasOwn(value, name));
  const reported = new Set(findings.map((each) => each.path));
  const unknown = Object.keys(value)
    .filter((name) => !known.has(name) && !reported.has(pathTo(path, name)))
    .map((name) => ({ name, finding: unknownName(pathTo(path, name), name, unused, false) }));
  return unknown.flatMap(({ name, finding }) => {
    if (coversOtherNames && finding.level !== "typo") return [];
    return coversOtherNames || isOtherCasing(name, unused) ? warning(finding.path, finding.message) : finding;
  });
}

function createWalk(rules: Rules, assert: Assert, matches: PatternTest): Walk & { wasCut(): boolean } {
  // Without this, nested unions would check one value against one schema exponentially often.
  const applied = new Map<string, { value: unknown; verdict: Verdict }>();
  const underWay = new Set<string>();
  const visitOf = (schema: Schema, path: string) => `${schema.definition.id} ${path}`;
  let steps = 0;
  let wasCut = false;
  function step(schema: Schema, value: unknown, path: string): Verdict {
    const isPastLimit = ++steps > MAX_STEPS || underWay.size > 3 * MAX_DEPTH;
    wasCut ||= isPastLimit;
    if (isPastLimit) return verdictOf(value);
    underWay.add(visitOf(schema, path));
    const verdict = evaluate(schema, value, path, walk);
    underWay.delete(visitOf(schema, path));
    return verdict.findings.length > 1 ? { ...verdict, findings: withoutRepeats(verdict.findings) } : verdict;
  }
  const walk: ReturnType<typeof createWalk> = {
    ...rules,
    assert,
    matches,
    wasCut: () => wasCut,
    descend(schema, value, path) {
      const verdict = step(schema, value, path);
      const unknown = rules.direction === "request" ? findUnknownNames(verdict, path) : [];
      return { value: verdict.value, findings: [...verdict.findings, ...unknown] };
    },
    apply(schema, value, path) {
      if (underWay.has(visitOf(schema, path))) return undefined;
      const key = `${schema.id} ${path}`;
      const earlier = applied.get(key);
      if (earlier && earlier.value === value) return earlier.verdict;
      const found = step(schema, value, path);
      const verdict = { ...found, declared: [...new Set(found.declared)] };
      applied.set(key, { value, verdict });
      return verdict;
    },
  };
  return walk;
}

/**
 * Checks a value against a schema. Ajv judges one schema at a time while this follows the value, so the cost is
 * that of the value, however large and cyclic the schema is, and a union can report its closest branch alone.
 */
export async function validate(schema: Schema, value: unknown, path: string, rules: Rules) {
  const assert = await loadAssert();
  const run = (matches: PatternTest) => {
    const walk = createWalk(rules, assert, matches);
    const result = walk.descend(schema, value, path);
    if (!walk.wasCut()) return result;
    return { ...result, findings: [...result.findings, warning(path, "too complex to be checked to the end")] };
  };
  // Most values meet no pattern, so the engine is loaded only after one did.
  let metPattern = false;
  const result = run(() => {
    metPattern = true;
    return true;
  });
  return metPattern ? run(await loadPatternTest()) : result;
}
