import { isTooDeep, listOf, MAX_DEPTH, membersOf, pathTo } from "../values.js";
import { type Finding, unsafe } from "./finding.js";
import { rounded } from "./messages.js";

/** From here on JavaScript writes an exponent, so the number was hardly meant as an exact integer. */
const EXPONENT_FROM = 1e21;

function findUnsafeNumbers(value: unknown, path: string): Finding[] {
  if (typeof value !== "number") {
    return membersOf(value).flatMap(([key, member]) => findUnsafeNumbers(member, pathTo(path, key)));
  }
  if (!Number.isFinite(value)) return [unsafe(path, `${value} is not a JSON number`)];
  const size = Math.abs(value);
  return size > Number.MAX_SAFE_INTEGER && size < EXPONENT_FROM ? [rounded(path, value)] : [];
}

/** What keeps a value from being sent as it was meant, whatever the spec says. */
export function checkInputLimits(value: unknown, path: string): Finding[] {
  return isTooDeep(value) ? [unsafe(path, `nests deeper than ${MAX_DEPTH} levels`)] : findUnsafeNumbers(value, path);
}

/** `files` often comes straight from a model, which may put a file's content or description there. */
export function checkFilePaths(files: object | undefined): Finding[] {
  const isPath = (value: unknown) => typeof value === "string" && value !== "";
  return Object.entries(files ?? {})
    .filter(([, paths]) => !listOf(paths).every(isPath))
    .map(([field]) => unsafe(pathTo("files", field), "expected a path in the upload folder, or a list of paths"));
}
