import type { CallerSettings, Credential } from "../settings.js";

export type Redact = (text: string) => string;

const MARK = "[redacted]";
/** A shorter secret is bound to occur inside other words, so it is redacted only where it stands alone. */
const MIN_EMBEDDED_LENGTH = 6;
const WORD_START = "(?:(?<![A-Za-z0-9])|(?<=%[0-9A-Fa-f]{2}|\\\\[nrt]))";

const HTML_NAMES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };

const hex = (code: number, width: number) =>
  code
    .toString(16)
    .padStart(width, "0")
    .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);

/** A pattern for one character as itself, or as a URL, JSON or HTML escapes it, also twice over. */
function spellingsOf(character: string): string {
  if (/[A-Za-z0-9]/.test(character)) return character;
  const units = character.split("").map((unit) => unit.charCodeAt(0));
  const point = character.codePointAt(0) ?? 0;
  const spellings = [
    (/["/\\]/.test(character) ? "\\\\{0,3}" : "") +
      units.map((unit) => `\\u${unit.toString(16).padStart(4, "0")}`).join(""),
    [...Buffer.from(character)].map((byte) => `%(?:25)?${hex(byte, 2)}`).join(""),
    units.map((unit) => `\\\\{1,2}u${hex(unit, 4)}`).join(""),
    `&#(?:0{0,3}${point}|[xX]0{0,3}${hex(point, 1)});`,
    character in HTML_NAMES && `&${HTML_NAMES[character]};`,
    character === " " && "\\+",
  ];
  return `(?:${spellings.filter(Boolean).join("|")})`;
}

/** Base64 of the secret alone, and the part of it that stays the same at each alignment within a longer text. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const inner = [0, 1, 2].map((shift) => {
    const encoded = Buffer.concat([Buffer.alloc(shift), bytes]).toString("base64");
    return encoded.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3));
  });
  const forms = [bytes.toString("base64"), ...inner].filter((form) => form.length >= 8);
  return [...forms, ...forms.map((form) => form.replaceAll("+", "-").replaceAll("/", "_"))];
}

function patternOf(form: string): RegExp {
  const source = [...form].map(spellingsOf).join("");
  return new RegExp(form.length < MIN_EMBEDDED_LENGTH ? `${WORD_START}${source}(?![A-Za-z0-9])` : source, "g");
}

/** Replaces each secret, as it is and in the encodings in which an API may echo it. */
export function createRedactor(secrets: Iterable<string>): Redact {
  const forms = [...secrets]
    // The value of a header may be echoed without its scheme.
    .map((secret) => secret.trim().replace(/^(bearer|basic|token|apikey|key|bot) +/i, ""))
    // Headers and binary bodies are read as Latin-1.
    .flatMap((secret) => [secret, Buffer.from(secret).toString("latin1"), ...base64Forms(secret)]);
  const patterns = [...new Set(forms)]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map(patternOf);
  return (text) => patterns.reduce((result, pattern) => result.replace(pattern, MARK), text);
}

export const basicToken = (user: string, password = "") => Buffer.from(`${user}:${password}`).toString("base64");

function secretsOf(credential: Credential): string[] {
  switch (credential.type) {
    case "bearer":
      return [credential.token];
    case "apiKey":
      return [credential.value];
    case "basic":
      // Without a password the user name is the secret, as with Stripe.
      return [credential.password || credential.username, basicToken(credential.username, credential.password)];
    case "oauth2":
      return [credential.clientSecret, basicToken(credential.clientId, credential.clientSecret)];
    case "command":
      return [];
  }
}

export function configuredSecrets({ credentials = {}, defaultCredential, secrets = [] }: CallerSettings): string[] {
  return [...Object.values(credentials), ...(defaultCredential ? [defaultCredential] : [])]
    .flatMap(secretsOf)
    .concat(secrets);
}
