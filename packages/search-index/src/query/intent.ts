import { Action, actionOfGerund, actionOfVerb, isPlainVerb, READS } from "../language/actions.js";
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

const QUESTION = /^(?:what|which|who|whose|when|where|is|are|was|were|does|did|has|how (?:many|much|long|often))\b/;
/** Openings that ask for an endpoint rather than for data. */
const HOW_TO = /^(?:is (?:there|it possible)|wh\w+ (?:is |s )?(?:the )?(?:endpoint|api|call|way|do i|can i))/;
const TELL_ME = /\b(?:give|tell|show|provide) (?:me|us)\b|\bto know\b/;
const OPENS_OBJECT = new Set(["a", "an", "the", "my", "this", "that", "our", "it", "them", "someone"]);
/** A verb that no table knows ("cordon a node") most likely changes a thing that exists. */
const UNKNOWN_VERB = Action.update | Action.other;

function actionsOfProse(parts: readonly string[]): number {
  const text = parts.join(" ");
  if ((QUESTION.test(text) && !HOW_TO.test(text)) || TELL_ME.test(text)) return READS;
  const at = parts.findIndex((part) => !isFiller(part));
  const [first = "", next = ""] = parts.slice(at);
  if (next === "up" && /^(?:set|spin|sign)/.test(first)) return Action.create;
  const stated = actionOfVerb(first) || actionOfGerund(first);
  if (stated) return stated;
  if (OPENS_OBJECT.has(next) || /^\w{3,}ing$/.test(first)) return UNKNOWN_VERB;
  // Keywords come in any order: "customers list".
  return actionOfVerb(parts.find((part) => isPlainVerb(part) && !isPlural(part)) ?? "");
}

/** In `client.issues.listComments` the last name that has a verb says what is done. */
function partsOfCall(tokens: readonly Token[]): readonly string[] {
  const isVerb = (part: string) => actionOfVerb(part) !== 0 && !isPlural(part);
  const { parts = [] } = tokens.findLast((token) => token.parts.some(isVerb)) ?? {};
  return parts.slice(parts.some(isPlainVerb) ? parts.findIndex(isPlainVerb) : parts.findIndex(isVerb));
}

/** Whether the head of the first noun phrase is plural: "comments" in "get review comments of a pull request". */
function hasPluralHead(parts: readonly string[], words: readonly Word[]): boolean | undefined {
  const nouns = new Set(words.flatMap(({ role, text }) => (role === "subject" || role === "value" ? [text] : [])));
  const head = parts.find((part, at) => nouns.has(part) && !nouns.has(parts[at + 1] ?? ""));
  return head === undefined ? undefined : isPlural(head);
}

export function intentOf(tokens: readonly Token[], words: readonly Word[]): Intent {
  const repairs = new Map(words.map(({ written, text }) => [written, text]));
  const plain = tokens.filter(({ isName }) => !isName);
  const isCall =
    plain.length > 0 && plain.every(({ piece }) => piece === plain[0]?.piece && /[._A-Z]/.test(piece.text));
  const parts = (isCall ? partsOfCall(plain) : plain.flatMap((token) => token.parts)).map(
    (part) => repairs.get(part) ?? part,
  );
  const actions = actionsOfProse(parts);
  if (actions === Action.list) return { actions, wantsList: true };
  const wantsAll = parts.some((part) => /^(?:all|every|many)$/.test(part));
  return { actions, wantsList: wantsAll || hasPluralHead(parts, words) };
}
