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
  declared: [],
  coversOtherNames: true,
});

/** How far a value is from a branch. The weights rank the signs: another kind, another tag, foreign names, faults. */
function distance({ branch, verdict, errors }: Attempt, value: unknown, path: string): number {
  const isOtherKind = errors.some((each) => each.path === path && each.expected);
  const tags = branch.properties
    .filter(({ schema }) => schema.enum?.length === 1)
    .map(({ name }) => pathTo(path, name));
  const wrongTags = errors.filter((each) => each.expected && tags.includes(each.path)).length;
  const declared = new Set(verdict.declared);
  const foreign = namesIn(value).filter((name) => !declared.has(name)).length;
  const isConverted = typeof verdict.value !== typeof value;
  const remarks = verdict.findings.length - errors.length + Number(isConverted);
  return Number(isOtherKind) * 1e6 + wrongTags * 1e3 + foreign * 3 + errors.length + remarks / 10;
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
 * Real specs' `oneOf` branches overlap all the time, so fitting two is no fault by itself. It is one when each
 * of the two requires a name that the other does not know: then the spec means "either this or that".
 */
function findConflict(best: Attempt, fitting: readonly Attempt[], value: unknown, path: string): Finding[] {
  const ownNames = (one: Attempt, other: Attempt) =>
    one.branch.required.filter((name) => namesIn(value).includes(name) && !other.verdict.declared.includes(name));
  const rival = fitting.find((each) => ownNames(each, best).length > 0 && ownNames(best, each).length > 0);
  if (!rival) return [];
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
  const attempts = branches
    .flatMap((branch) => {
      const verdict = walk.apply(branch, value, path);
      if (!verdict) return [];
      const attempt = { branch, verdict, errors: verdict.findings.filter(isError) };
      return [{ ...attempt, distance: distance(attempt, value, path) }];
    })
    .sort((a, b) => a.distance - b.distance);
  const fitting = attempts.filter(({ errors }) => errors.length === 0);
  const [best] = fitting;
  if (!best) return attempts[0] && reportClosest(attempts, attempts[0], value, path);
  const conflict = keyword === "oneOf" ? findConflict(best, fitting, value, path) : [];
  return {
    ...best.verdict,
    findings: [...best.verdict.findings, ...conflict],
    declared: fitting.flatMap(({ verdict }) => verdict.declared),
  };
}

/** The subtype that the value's discriminator names, or what is wrong with the discriminator. */
export function findSubtype(schema: Schema, value: unknown, path: string): Schema | Finding | undefined {
  const { propertyName = "", subtypes = [] } = schema.discriminator ?? {};
  const tag = isObject(value) && Object.hasOwn(value, propertyName) ? value[propertyName] : undefined;
  if (typeof tag !== "string" || subtypes.length === 0) return undefined;
  const takesTag = (candidate: Schema) =>
    candidate.properties.some(({ name, schema: property }) => name === propertyName && property.enum?.includes(tag));
  const subtype = subtypes.find((each) => each.value === tag) ?? subtypes.find((each) => takesTag(each.schema));
  if (subtype) return subtype.schema;
  // OData writes a type's name after a `#`.
  const namesItself = [schema.name, `#${schema.name}`, schema.discriminatorValue?.value].includes(tag);
  if (namesItself || takesTag(schema)) return undefined;
  const finding = notInEnum(pathTo(path, propertyName), tag, [...new Set(subtypes.map((each) => each.value))]);
  // Without a union, the subtypes are only those that the spec happens to hold.
  return schema.unions.length > 0
    ? finding
    : warning(finding.path, finding.message.replace("not allowed", "no known subtype"));
}
