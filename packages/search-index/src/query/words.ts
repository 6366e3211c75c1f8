import { isPlainVerb } from "../language/actions.js";
import { FILLERS, STOP_WORDS } from "../language/fillers.js";
import { splitRunTogether } from "../language/run-together.js";
import { isUnspaced } from "../language/split-words.js";
import { spellingsOf, synonymsOf } from "../language/thesaurus.js";
import { derivationsOf, stemOf } from "../language/word-forms.js";
import { ALL_FIELDS, Field, NAME_FIELDS } from "../store/fields.js";
import { W } from "../weights.js";
import { repair } from "./repair.js";
import type { Token } from "./tokens.js";
import type { Vocabulary } from "./vocabulary.js";

/** One way to read a word. */
export interface Sense {
  readonly text: string;
  /** 1 for the word itself, less for a guess. */
  readonly likeness: number;
}

export interface Word {
  readonly written: string;
  /** What it was read as: the same, unless it was repaired. */
  readonly text: string;
  /** A `subject` says what the query is about. The others only help to order the hits. */
  readonly role: "subject" | "verb" | "filler" | "value";
  readonly weight: number;
  readonly fields: number;
  /** Those that the spec has. */
  readonly senses: readonly Sense[];
  readonly clause: number;
}

const MAX_COMPLETIONS = 4;

function completionsOf(text: string, vocabulary: Vocabulary): string[] {
  if (text.length < 3 && !isUnspaced(text)) return [];
  const all = vocabulary.collect((lexicon) => lexicon.startingWith(text));
  return isUnspaced(text) ? all : all.filter((other) => stemOf(other) !== stemOf(text)).slice(0, MAX_COMPLETIONS);
}

function sensesOf(text: string, vocabulary: Vocabulary): Sense[] {
  const as = (likeness: number) => (other: string) => ({ text: other, likeness });
  const isKnown = vocabulary.frequency(text) > 0;
  return [
    { text, likeness: 1 },
    ...spellingsOf(text).map(as(W.spelling)),
    ...synonymsOf(text).map(as(W.synonym)),
    ...(isKnown ? [] : derivationsOf(text)).map(as(W.synonym)),
    ...(FILLERS.has(text) ? [] : completionsOf(text, vocabulary).map(as(isKnown ? W.prefixKnown : W.prefixUnknown))),
  ];
}

/** Neighbours that the spec may write as one word: `check out`, `sign up`. */
function jointSenses(text: string, before: string | undefined, after: string | undefined): Sense[] {
  const pairs = [before && !STOP_WORDS.has(before) && before + text, after && text + after];
  return pairs.flatMap((pair) =>
    pair
      ? [{ text: pair, likeness: W.joined }, ...synonymsOf(pair).map((text) => ({ text, likeness: W.synonym }))]
      : [],
  );
}

function roleOf(text: string, { isName, piece }: Token): Word["role"] {
  if (FILLERS.has(text)) return "filler";
  if (isName || /^\d+$/.test(text) || piece.kind === "address") return "value";
  return isPlainVerb(text) ? "verb" : "subject";
}

function readWord(written: string, token: Token, joint: Sense[], vocabulary: Vocabulary): Word[] {
  const isKnown = ({ text }: Sense) => vocabulary.frequency(text) > 0;
  const build = (text: string, senses: Sense[]): Word => {
    const role = roleOf(text, token);
    const weight = { subject: 1, verb: W.verb, filler: W.filler, value: W.name }[role] * token.piece.boost;
    const fields = role === "filler" ? NAME_FIELDS : role === "verb" ? NAME_FIELDS | Field.lead : ALL_FIELDS;
    return { written, text, role, weight, fields, senses: senses.filter(isKnown), clause: token.clause };
  };
  const own = sensesOf(written, vocabulary);
  if (token.piece.isFuzzy) {
    const near = vocabulary.collect((lexicon) => lexicon.near(written, written.length > 4 ? 2 : 1)).slice(0, 10);
    own.push(...near.map((text) => ({ text, likeness: W.synonym })));
  }
  const word = build(written, [...own, ...joint]);
  const isRealWord = spellingsOf(written).length + synonymsOf(written).length > 0;
  if (word.role !== "subject" || isRealWord || isUnspaced(written) || vocabulary.frequency(written) > 0) return [word];

  const repaired = repair(written, vocabulary);
  const isAbbreviation = word.senses.some(({ text }) => text.startsWith(written) && text.length > written.length + 1);
  if (repaired && !isAbbreviation) return [build(repaired, [...own, ...sensesOf(repaired, vocabulary), ...joint])];
  if (word.senses.length > 0) return [word];
  const parts = splitRunTogether(written, (part) => Math.floor(vocabulary.frequency(part)));
  return parts?.map((part) => ({ ...build(part, sensesOf(part, vocabulary)), written: part })) ?? [word];
}

/** The query's words, each with the ways in which the spec may say it. */
export function readWords(tokens: readonly Token[], vocabulary: Vocabulary): Word[] {
  return tokens.flatMap((token, at) => {
    const { parts, joined, piece, clause } = token;
    const before = tokens[at - 1]?.clause === clause ? tokens[at - 1]?.parts.at(-1) : undefined;
    const after = tokens[at + 1]?.clause === clause ? tokens[at + 1]?.parts[0] : undefined;
    const isWhole = joined !== undefined && vocabulary.frequency(joined) > 0;
    const words = parts.flatMap((part, index) => {
      const joint = isWhole ? [] : jointSenses(part, parts[index - 1] ?? before, parts[index + 1] ?? after);
      return STOP_WORDS.has(part) ? [] : readWord(part, token, joint, vocabulary);
    });
    if (!isWhole) return words;
    const senses = [{ text: joined, likeness: 1 }];
    const weight = W.identifier * piece.boost;
    const whole: Word = { written: joined, text: joined, role: "subject", weight, fields: ALL_FIELDS, senses, clause };
    return [...words.map((word): Word => ({ ...word, role: "value", weight: word.weight * W.part })), whole];
  });
}
