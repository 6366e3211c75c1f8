import {
  type Api,
  closest,
  compilePatterns,
  LookupError,
  listChoices,
  matchesGlob,
  type OperationOutline,
  quote,
} from "@speclens/openapi-api-model";

export interface ListFilters {
  /** In any letter case. */
  readonly tag?: string | undefined;
  /** Such as `GET /v1/auth/*`, `* /orders/*` or the bare prefix `orders`. Any one must fit. */
  readonly patterns?: readonly string[] | undefined;
  /** The name of a security scheme. */
  readonly security?: string | undefined;
  /** Such as `Credit*`. Lists schema names. */
  readonly schemaGlob?: string | undefined;
}

export const filtersEndpoints = ({ tag, patterns, security }: ListFilters): boolean =>
  Boolean(tag || patterns?.length || security);

export const hasFilters = (filters: ListFilters): boolean => filtersEndpoints(filters) || Boolean(filters.schemaGlob);

export function countBy<T>(items: readonly T[], namesOf: (item: T) => readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of items.flatMap(namesOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

export const tagsOf = (api: Api): Map<string, number> => countBy(api.outline, ({ tags }) => tags);

/** The choices that `wanted` names in some letter case. */
function choose(wanted: string, choices: readonly string[], noun: string): string[] {
  const chosen = choices.filter((choice) => choice.toLowerCase() === wanted.trim().toLowerCase());
  if (chosen.length > 0) return chosen;
  const near = closest(wanted, choices);
  const ordered = [...near, ...choices.filter((choice) => !near.includes(choice))];
  const advice =
    choices.length > 0 ? `Choices: ${listChoices(ordered, 60)}.` : "This API has none; filter by patterns.";
  throw new LookupError("not_found", `No ${noun} is named ${quote(wanted)}. ${advice}`);
}

/** @throws LookupError for an unknown tag or scheme, or a malformed pattern. */
export function selectEndpoints(api: Api, { tag, patterns, security }: ListFilters): readonly OperationOutline[] {
  let selected = api.outline;
  if (tag) {
    const tags = choose(tag, [...tagsOf(api).keys()], "tag");
    selected = selected.filter((operation) => operation.tags.some((own) => tags.includes(own)));
  }
  if (patterns?.length) selected = selected.filter(compilePatterns(patterns, api.outline));
  if (security) {
    const schemes = choose(
      security,
      api.securitySchemes.map(({ name }) => name),
      "security scheme",
    );
    selected = selected.filter(({ key }) =>
      api
        .operation(key)
        ?.security.some((requirement) => requirement.some(({ scheme }) => schemes.includes(scheme.name))),
    );
  }
  return selected;
}

/** The names that fit the glob in any letter case; failing that, those whose last dotted part does. */
export function selectSchemas(api: Api, glob: string): string[] {
  const fits = (name: string) => matchesGlob(glob.trim().toLowerCase(), name.toLowerCase());
  const whole = api.schemaNames.filter(fits);
  return whole.length > 0 ? whole : api.schemaNames.filter((name) => fits(name.slice(name.lastIndexOf(".") + 1)));
}
