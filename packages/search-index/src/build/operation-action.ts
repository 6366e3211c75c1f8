import type { OperationOutline } from "@speclens/openapi-api-model";
import { Action, actionOfVerb, isPlainVerb, READS } from "../language/actions.js";
import { isPlural } from "../language/word-forms.js";
import type { PathParts } from "./path-parts.js";

const BY_METHOD: ReadonlyMap<string, number> = new Map([
  ["GET", READS],
  ["HEAD", Action.other],
  ["QUERY", READS],
  ["PUT", Action.update],
  ["PATCH", Action.update],
  ["DELETE", Action.delete],
]);

/** The action of the opening verb of a summary, or of both in "Create or update". */
function statedAction(summary: string): number {
  const [, first = "", second = ""] = /^([a-z]+)(?:(?: or | and |\/)([a-z]+))?/.exec(summary.toLowerCase()) ?? [];
  const plainAction = (verb: string) =>
    isPlainVerb(verb) || /^(?:search|find|quer)/.test(verb) ? actionOfVerb(verb) : 0;
  return plainAction(first) | plainAction(second);
}

/** What an operation does. Its own verb comes before its method, as some APIs update with POST or write with GET. */
export function actionOf({ method, summary }: OperationOutline, path: PathParts, returnsList: boolean): number {
  const isCollection = !path.endsInVariable && isPlural(path.resource.toLowerCase());
  const byShape = path.endsInVariable ? Action.update | Action.other : isCollection ? Action.create : Action.other;
  const byMethod = BY_METHOD.get(method) ?? byShape;
  const stated = statedAction(summary);
  const action = method === "GET" || method === "POST" ? stated || byMethod : (stated & ~READS) | byMethod;
  if ((action & READS) !== READS) return action;
  const isList = returnsList || isCollection || /^\w+ (?:all|(?:a |the )?list)\b/i.test(summary);
  return action & ~(isList ? Action.read : Action.list);
}
