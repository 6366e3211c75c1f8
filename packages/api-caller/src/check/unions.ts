import { isObject, oneLine, type Schema, type Union } from "@speclens/openapi-api-model";
import { listSome, pathTo, show } from "../values.js";
import { error, type Finding, isError, type Verdict, warning } from "./finding.js";
import { notInEnum, wrongType } from "./messages.js";
import type { Walk } from "./walk.js";

interface Attempt {
  readonly branch: Schema;
  readonly verdict: Verdict;
  readonly errors: readonly Finding[];
}

const namesIn = (value: unknown) => (isObject(value) ? Object.keys(value) : []);
const only = (value: unknown, findings: Finding[]): Verdict => ({
  value,
  findings,
  declared: namesIn(value),
  coversOtherNames: true,
});

/** The properties that tell branches apart: those with one value, and those with an enum in several branches. */
function findTags(branches: readonly Schema[], path: string): Set<string> {
  const listed = branches.flatMap(({ properties }) => properties.filter(({ schema }) => schema.enum));
  const seen = new Set<string>();
  const tags = listed.filter(({ name, schema }) => seen.size === seen.add(name).size || schema.enum?.length === 1);
  return new Set(tags.map(({ name }) => pathTo(path, name)));
}

/** How far a value is from a branch. The weights rank the signs: another kind, another tag, foreign names, faults. */
function distance({ verdict, errors }: Attempt, value: unknown, path: string, tags: ReadonlySet<string>): number {
  const isOtherKind = errors.some((each) => each.path === path && each.expected);
  const wrongTags = errors.filter((each) => each.expected && tags.has(each.path)).length;
  const declared = new Set(verdict.declared);
  const foreign = namesIn(value).filter((name) => !declared.has(name)).length;
  const isConverted = typeof verdict.value !== typeof value;
  const remarks = verdict.findings.length - errors.length + Number(isConverted);
  // However many faults a member has, it counts once: a branch that looks into it is no further for that.
  const faulty = new Set(errors.map((each) => /^.?[^.[]*/.exec(each.path.slice(path.length))?.[0])).size;
  return Number(isOtherKind) * 1e6 + wrongTags * 1e3 + foreign * 3 + faulty + (errors.length + remarks) / 100;
}

/** When every branch turns down the value at one place for its kind or tag, what they would take there together. */
function mergeExpectations(attempts: readonly Attempt[], value: unknown, at: string): Finding | undefined {
  const expected = attempts.map(({ errors }) => errors.find((each) => each.path === at)?.expected);
  if (!expected.every((each) => each !== undefined)) return undefined;
  const types = [...new Set(expected.flatMap((each) => ("types" in each ? each.types : [])))];
  const values = [...new Set(expected.flatMap((each) => ("values" in each ? each.values : [])))];
  if (types.length === 0) return notInEnum(at, value, values);
  return wrongType(at, value, values.length > 0 ? [...types, listSome(values.map((each) => show(each)))] : types);
}

function labelOf({ name, title, required }: Schema): string | undefined {
  const label = name ?? title ?? (required.length > 0 ? `{${listSome(required, 4)}}` : undefined);
  return label && oneLine(label).slice(0, 80);
}

function reportClosest(attempts: readonly Attempt[], best: Attempt, value: unknown, path: string): Verdict {
  const wrongKind = mergeExpectations(attempts, value, path);
  if (wrongKind) return only(value, [wrongKind]);
  const rivals = attempts.filter(({ errors }) => !errors.some((each) => each.path === path && each.expected));
  if (rivals.length < 2) return best.verdict;
  for (const [name, member] of isObject(value) ? Object.entries(value) : []) {
    const wrongTag = mergeExpectations(rivals, member, pathTo(path, name));
    if (wrongTag?.expected && "values" in wrongTag.expected) return only(value, [wrongTag]);
  }
  const [label, ...others] = rivals.map(({ branch }) => labelOf(branch));
  const named = others.filter((each) => each !== undefined);
  const alternatives = named.length > 0 ? `; others: ${listSome(named, 4)}` : "";
  const note = ` [closest of ${rivals.length} alternatives${label ? `: ${label}` : ""}${alternatives}]`;
  const findings = best.verdict.findings.map((each) =>
    each === best.errors[0] && !each.message.endsWith("]") ? { ...each, message: each.message + note } : each,
  );
  return { ...best.verdict, findings };
}

/**
 * Real specs' `oneOf` branches overlap all the time, so fitting two is a warning. It is a fault when each
 * of the two requires a name that the other does not know: then the spec means "either this or that".
 */
function findConflict(best: Attempt, fitting: readonly Attempt[], value: unknown, path: string, walk: Walk): Finding[] {
  const ownNames = (one: Attempt, other: Attempt) =>
    one.branch.required.filter((name) => namesIn(value).includes(name) && !other.verdict.declared.includes(name));
  const rival = fitting.find((each) => ownNames(each, best).length > 0 && ownNames(best, each).length > 0);
  if (!rival) {
    const isAmbiguous = !walk.isText && fitting.filter(({ verdict }) => verdict.value === value).length > 1;
    return isAmbiguous ? [warning(path, "fits several alternatives of a oneOf, which a strict API rejects")] : [];
  }
  const [first, second] = [ownNames(best, rival), ownNames(rival, best)].map((names) => oneLine(names.join(" + ")));
  return [error(path, `give either ${first} or ${second}, not both (oneOf)`)];
}

/** The verdict of the branch that fits best, or of the closest one when none fits. */
export function checkUnion(
  { keyword, branches }: Union,
  value: unknown,
  path: string,
  walk: Walk,
): Verdict | undefined {
  const tags = isObject(value) ? findTags(branches, path) : new Set<string>();
  const attempts = branches
    .flatMap((branch) => {
      const verdict = walk.apply(branch, value, path);
      if (!verdict) return [];
      const attempt = { branch, verdict, errors: verdict.findings.filter(isError) };
      return [{ ...attempt, distance: distance(attempt, value, path, tags) }];
    })
    .sort((a, b) => a.distance - b.distance);
  const fitting = attempts.filter(({ errors }) => errors.length === 0);
  const [best] = fitting;
  if (!best) return attempts[0] && reportClosest(attempts, attempts[0], value, path);
  const conflict = keyword === "oneOf" ? findConflict(best, fitting, value, path, walk) : [];
  return {
    ...best.verdict,
    findings: [...best.verdict.findings, ...conflict],
    declared: fitting.flatMap(({ verdict }) => verdict.declared),
  };
}

/** The subtype that the value's discriminator names, or what is wrong with the discriminator. */
export function findSubtype(schema: Schema, value: unknown, path: string): Schema | Finding | undefined {
  const { propertyName = "", subtypes = [], fallback } = schema.discriminator ?? {};
  const tag = isObject(value) && Object.hasOwn(value, propertyName) ? value[propertyName] : undefined;
  if (typeof tag !== "string" || subtypes.length === 0) return tag === undefined ? fallback : undefined;
  const takesTag = (candidate: Schema) =>
    candidate.properties.some(({ name, schema: property }) => name === propertyName && property.enum?.includes(tag));
  const subtype = subtypes.find((each) => each.value === tag) ?? subtypes.find((each) => takesTag(each.schema));
  if (subtype || fallback) return subtype?.schema ?? fallback;
  // OData writes a type's name after a `#`.
  const namesItself = [schema.name, `#${schema.name}`, schema.discriminatorValue?.value].includes(tag);
  if (namesItself || takesTag(schema)) return undefined;
  const finding = notInEnum(pathTo(path, propertyName), tag, [...new Set(subtypes.map((each) => each.value))]);
  // Without a union, the subtypes are only those that the spec happens to hold.
  return schema.unions.length > 0
    ? finding
    : warning(finding.path, finding.message.replace("not allowed", "no known subtype"));
}
