import { isObject, LookupError, messageOf, oneLine, parseInteger, quote, valueAt } from "@speclens/openapi-api-model";
import type { JSONValue } from "json-p3";
import { loadPatternTest } from "../check/patterns.js";

const STRING_OR_LONG_INTEGER = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(?<![\w.])-?\d{16,}(?![\w.])/g;

function mapBigIntegers(value: unknown, replace: (integer: bigint) => unknown): unknown {
  if (typeof value === "bigint") return replace(value);
  if (Array.isArray(value)) return value.map((item) => mapBigIntegers(item, replace));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, mapBigIntegers(member, replace)]));
}

/**
 * Filters compare doubles, to which neighbouring 64-bit ids are equal. So each large integer, in the data and in
 * the query, is replaced by a double of the same rank.
 */
function withRanks(root: unknown, query: string): { root: unknown; query: string } {
  if (!query.includes("?")) return { root, query };
  const mapQuery = (replace: (integer: bigint) => unknown) =>
    query.replace(STRING_OR_LONG_INTEGER, (token) =>
      /^["']/.test(token) ? token : String(mapBigIntegers(parseInteger(token), replace)),
    );
  const integers = new Set<bigint>();
  mapBigIntegers(root, (integer) => integers.add(integer));
  mapQuery((integer) => integers.add(integer));
  if (integers.size === 0) return { root, query };
  const sorted = [...integers].sort((a, b) => (a < b ? -1 : 1));
  const ranks = new Map(sorted.map((integer, rank) => [integer, (integer < 0n ? -(2 ** 54) : 2 ** 53) + 2 * rank]));
  const rankOf = (integer: bigint) => ranks.get(integer);
  return { root: mapBigIntegers(root, rankOf), query: mapQuery(rankOf) };
}

/** `match()` and `search()` run on RE2, like every pattern here. */
async function createEnvironment() {
  const [{ JSONPathEnvironment, FunctionExpressionType }, fits] = await Promise.all([
    import("json-p3"),
    loadPatternTest(),
  ]);
  const { ValueType, LogicalType } = FunctionExpressionType;
  const environment = new JSONPathEnvironment({ maxRecursionDepth: 250 });
  for (const name of ["match", "search"]) {
    environment.functionRegister.set(name, {
      argTypes: [ValueType, ValueType],
      returnType: LogicalType,
      call: (text, pattern) =>
        typeof text === "string" &&
        typeof pattern === "string" &&
        fits(name === "match" ? `^(?:${pattern})$` : pattern, text) === true,
    });
  }
  return environment;
}

/** The values that a JSONPath (RFC 9535) selects. Its leading `$` may be left out. */
export async function select(root: unknown, jsonPath: string): Promise<{ values: unknown[]; isSingular: boolean }> {
  const environment = await createEnvironment();
  const written = jsonPath.trim();
  const ranked = withRanks(root, written.startsWith("$") ? written : `$${/^[.[]/.test(written) ? "" : "."}${written}`);
  try {
    const query = environment.compile(ranked.query);
    const { nodes } = query.query(ranked.root as JSONValue);
    return {
      values: nodes.map(({ location }) => valueAt(root, location.map(String))),
      isSingular: query.singularQuery(),
    };
  } catch (cause) {
    throw new LookupError(
      "invalid_argument",
      `${quote(jsonPath)} is not a valid JSONPath: ${oneLine(messageOf(cause))}. ` +
        "Examples: $.items[0:5], $.items[*].name, $.items[?@.state=='open'], $['a-b'].",
      { cause },
    );
  }
}
