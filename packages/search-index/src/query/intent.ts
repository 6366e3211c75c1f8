import { Action, actionOfGerund, actionOfVerb, READS, WRITES } from "../language/actions.js";
import { isFiller } from "../language/fillers.js";
import { isPlural } from "../language/word-forms.js";
import type { Token } from "./tokens.js";
import type { Word } from "./words.js";

/** What the query wants done. */
export interface Intent {
  /** `Action` bits, or 0 when the query does not say. */
  readonly actions: number;
  /** Whether it asks for many things or for one, where that shows. */
  readonly wantsList: boolean | undefined;
}

const QUESTION =
  /^(?:what|which|who|whose|when|where|is|are|was|were|does|did|has|have|how (?:many|much|long|often))\b/;
/** Openings that ask for an endpoint rather than for data. */
const HOW_TO =
  /^(?:is (?:there|it possible)|(?:what|which|where) (?:is |s )?(?:the )?(?:endpoint|api|call|way|do i|can i))/;
const ARTICLES = new Set(["a", "an", "the", "my", "this", "that", "our", "it", "them", "someone"]);

function actionsOf(parts: readonly string[], isIdentifier: boolean): number {
  const opening = parts.slice(0, 5).join(" ");
  if (QUESTION.test(opening) && !HOW_TO.test(opening)) return READS;
  if (/\b(?:give|tell|show|send) (?:me|us)\b/.test(parts.join(" "))) return READS;
  const content = parts.filter((part) => !isFiller(part));
  const first = content[0] ?? "";
  if (first === "set" && parts[parts.indexOf(first) + 1] === "up") return Action.create;
  const hasObject = ARTICLES.has(parts[parts.indexOf(first) + 1] ?? "");
  const stated = actionOfVerb(first) || actionOfGerund(first);
  if (stated && !isIdentifier) return stated;
  if (hasObject) return WRITES;
  // SDKs put the verb after the resource (`customers.create`), and so do some people.
  const later = (isIdentifier ? content.toReversed() : content).filter((part) => !isPlural(part));
  return (
    later
      .filter(isIdentifier ? () => true : (part) => /^(?:list|create|update|delete|get|add|remove)$/.test(part))
      .map(actionOfVerb)
      .find(Boolean) ?? 0
  );
}

export function intentOf(tokens: readonly Token[], words: readonly Word[]): Intent {
  const repairs = new Map(words.map(({ written, text }) => [written, text]));
  const plain = tokens.filter(({ isName }) => !isName);
  const parts = plain.flatMap(({ parts }) => parts.map((part) => repairs.get(part) ?? part));
  const isIdentifier = parts.length > 1 && plain.every(({ piece }) => piece === plain[0]?.piece);
  const actions = actionsOf(parts, isIdentifier);
  if (actions === Action.list || parts.some((part) => /^(?:all|every|many)$/.test(part))) {
    return { actions: actions === Action.list ? READS : actions, wantsList: true };
  }
  // The head of the first noun phrase: "comments" in "get review comments of a pull request".
  const subjects = new Set(words.flatMap(({ role, text }) => (role === "subject" ? [text] : [])));
  const start = parts.findIndex((part) => subjects.has(part));
  const head = parts.find((part, at) => at >= start && subjects.has(part) && !subjects.has(parts[at + 1] ?? ""));
  return { actions, wantsList: head === undefined ? undefined : isPlural(head) };
}
