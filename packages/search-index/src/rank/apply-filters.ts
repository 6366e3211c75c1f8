import { quote } from "@speclens/openapi-api-model";
import type { Filter } from "../query/parse-query.js";
import type { Corpus } from "./corpus.js";
import { type Test, testOf } from "./filters.js";

const isPhrase = ({ field, form, sign }: Filter) => form === "quoted" && !field && !sign;
const isMethod = ({ field, form, sign }: Filter) => field === "method" && form !== "regex" && sign !== "-";

/** An operation has one method, so `method:GET method:POST` means either. */
function withMethodsJoined(filters: readonly Filter[]): Filter[] {
  const methods = filters.filter(isMethod);
  const joined = methods.slice(0, 1).map((first) => ({ ...first, value: methods.map(({ value }) => value).join() }));
  return [...joined, ...filters.filter((filter) => !isMethod(filter))];
}

function narrowed(corpus: Corpus, allowed: Uint8Array, test: Test, keeps: boolean): Uint8Array {
  const result = allowed.slice();
  for (const { index, start } of corpus.members) {
    const passes = test(index);
    for (let position = 0; position < index.size; position++) {
      if (result[start + position] && passes(position) !== keeps) result[start + position] = 0;
    }
  }
  return result;
}

/**
 * For each operation, whether it passes every filter. Quotes inside a sentence mark a value, as in
 * `create a list called "Road trip"`, and do not filter.
 */
export async function applyFilters(
  corpus: Corpus,
  filters: readonly Filter[],
  isSentence: boolean,
): Promise<{ allowed: Uint8Array; notes: string[]; isNarrowed: boolean }> {
  let allowed: Uint8Array = new Uint8Array(corpus.size).fill(1);
  const notes: string[] = [];
  const binding = withMethodsJoined(filters).filter((filter) => !isSentence || !isPhrase(filter));
  for (const filter of binding) {
    allowed = narrowed(corpus, allowed, await testOf(filter), filter.sign !== "-");
    if (notes.length > 0 || allowed.includes(1)) continue;
    const advice = isPhrase(filter) ? "drop the quotes to search for its words" : "drop or widen it";
    notes.push(`no endpoint is left after ${quote(isPhrase(filter) ? filter.value : filter.written)}: ${advice}`);
  }
  return { allowed, notes, isNarrowed: binding.length > 0 };
}
