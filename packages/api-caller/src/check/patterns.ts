import type { RE2JS } from "re2js";

/** Whether a text fits a pattern. Undefined for a pattern that needs backtracking or is malformed. */
export type PatternTest = (pattern: string, text: string) => boolean | undefined;

const MAX_KEPT = 200;
const compiled = new Map<string, RE2JS | undefined>();

/** Patterns come from strangers, so they run on RE2, whose time is linear in the text. */
export async function loadPatternTest(): Promise<PatternTest> {
  const { RE2JS } = await import("re2js");
  const compile = (pattern: string) => {
    // Some specs write a JavaScript literal, `/^a$/i`, which as a pattern could match nothing.
    const [, source = pattern, flags = ""] = /^\/(\^.*)\/([gimu]*)$/s.exec(pattern) ?? [];
    try {
      return RE2JS.compile(RE2JS.translateRegExp(source), flags.includes("i") ? RE2JS.CASE_INSENSITIVE : 0);
    } catch {
      return undefined;
    }
  };
  return (pattern, text) => {
    if (!compiled.has(pattern)) {
      if (compiled.size >= MAX_KEPT) compiled.clear();
      compiled.set(pattern, compile(pattern));
    }
    return compiled.get(pattern)?.test(text);
  };
}
