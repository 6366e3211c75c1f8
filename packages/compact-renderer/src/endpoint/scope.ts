import type { Api, Content } from "@speclens/openapi-api-model";
import type { Place, Tier } from "../schema/draft.js";
import type { Sheet } from "../schema/sheet.js";

/** What the parts of one operation are drafted with. */
export interface Scope {
  readonly api: Api;
  readonly sheet: Sheet;
  /** A named body is spelled out under `body`, rather than with the definitions that operations share. */
  readonly inlinesBody: boolean;
  /** The API sends the request and the reader answers it: a webhook or a callback. */
  readonly isReversed: boolean;
  /** The path of a callback, which comes before those of its parts. */
  readonly within?: string;
  /** The reader named this part, so it is shown whole and described. */
  readonly isAsked?: boolean;
}

/** A scope before it is known which sheet the rows go on. */
export type Setting = Omit<Scope, "sheet">;

export function placeIn(scope: Setting, path: string, tier: Tier, isRequired = true): Place {
  return {
    path: scope.within === undefined ? path : `${scope.within}.${path}`,
    tier: scope.isAsked ? "request" : scope.within !== undefined && tier === "request" ? "success" : tier,
    depth: scope.within === undefined ? 0 : 1,
    isSent: (tier === "request") !== scope.isReversed,
    isRequired,
  };
}

const isXml = ({ mediaType }: Content) => /[/+]xml\b/i.test(mediaType);

/** XML names are shown where XML is the only choice, or else when the reader asks for everything. */
export function placeFor(contents: readonly Content[], place: Place, isWhole: boolean): Place {
  return { ...place, isXml: isWhole ? contents.some(isXml) : contents.every(isXml) };
}

export const wantsAll = ({ isAsked, sheet }: Scope): boolean => isAsked === true || sheet.detail === "full";

/** Whether the top-level fields of a body or success response are shown whatever they cost. */
export const opensTop = (scope: Scope): boolean => scope.isAsked === true || scope.within === undefined;
