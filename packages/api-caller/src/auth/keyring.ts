import { LookupError, quote } from "@speclens/openapi-api-model";
import { hasControls } from "../request/headers.js";
import type { FilledSlot, HttpRequest } from "../request/http-request.js";
import { encodeInCookie, encodeStrictly, verbatim } from "../request/percent.js";
import { type CallerSettings, limitsOf } from "../settings.js";
import { runTokenCommand } from "./command.js";
import { requestToken, tokenUrlOf } from "./oauth.js";
import { isFilled } from "./plan.js";
import { basicToken, configuredSecrets, createRedactor, type Redact } from "./redact.js";
import type { Slot } from "./slots.js";

export interface Secrets {
  readonly filled: readonly FilledSlot[];
  /** Drops the tokens that came from the cache, and tells whether there were any. */
  forgetCached(): boolean;
}

interface Token {
  readonly value: Promise<string>;
  expires: number;
}

const ENCODERS = { header: verbatim, query: encodeStrictly, cookie: encodeInCookie };
/** How many obtained tokens stay known to the redactor after they were replaced. */
const MAX_REMEMBERED = 20;

/** The secrets of one API: obtains and caches its tokens, and knows what to redact. */
export function createKeyring(settings: CallerSettings) {
  const { now = Date.now } = settings;
  const timeoutMs = Math.ceil(limitsOf(settings).timeoutSeconds * 1000);
  const tokens = new Map<string, Token>();
  let obtained: string[] = [];

  /** Parallel calls share one request for a token. */
  function cached(key: string, obtain: () => Promise<{ value: string; seconds: number }>, reused: Map<string, Token>) {
    const known = tokens.get(key);
    if (known && now() < known.expires) {
      reused.set(key, known);
      return known.value;
    }
    const value = obtain().then(({ value, seconds }) => {
      token.expires = now() + seconds * 1000;
      obtained = [value, ...obtained.filter((other) => other !== value)].slice(0, MAX_REMEMBERED + tokens.size);
      return value;
    });
    const token: Token = { value, expires: Number.POSITIVE_INFINITY };
    value.catch(() => tokens.delete(key));
    tokens.set(key, token);
    return value;
  }

  async function secretOf(slot: Slot, server: string, reused: Map<string, Token>): Promise<string> {
    const { credential } = slot;
    switch (credential?.type) {
      case undefined:
        return slot.given ?? "";
      case "bearer":
        return credential.token.trim().replace(/^bearer /i, "");
      case "apiKey":
        return credential.value.trim();
      case "basic":
        return basicToken(credential.username, credential.password);
      case "command":
        return cached(JSON.stringify(credential), () => runTokenCommand(credential, timeoutMs), reused);
      case "oauth2": {
        const url = tokenUrlOf(credential, slot, server, settings);
        const grant = { url, scopes: credential.scopes ?? slot.scopes ?? [], timeoutMs };
        return cached(JSON.stringify([credential, grant]), () => requestToken(credential, grant, settings), reused);
      }
    }
  }

  return {
    async unlock({ slots, server }: HttpRequest): Promise<Secrets> {
      const reused = new Map<string, Token>();
      const filled = await Promise.all(
        slots.filter(isFilled).map(async (slot) => {
          const secret = await secretOf(slot, server, reused);
          if (hasControls(secret)) {
            throw new LookupError(
              "invalid_config",
              `The credential for ${quote(slot.name)} holds a control character.`,
            );
          }
          return { in: slot.in, name: slot.name, text: slot.prefix + ENCODERS[slot.in](secret) };
        }),
      );
      const forgetCached = () => {
        for (const [key, token] of reused) if (tokens.get(key) === token) tokens.delete(key);
        return reused.size > 0;
      };
      return { filled, forgetCached };
    },
    redactor(slots: readonly Slot[] = []): Redact {
      return createRedactor([
        ...configuredSecrets(settings),
        ...obtained,
        ...slots.flatMap(({ given }) => given ?? []),
      ]);
    },
  };
}

export type Keyring = ReturnType<typeof createKeyring>;
