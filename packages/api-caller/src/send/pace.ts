import { createHash } from "node:crypto";
import { type Api, LookupError, type Operation, oneLine } from "@speclens/openapi-api-model";
import { type HttpRequest, isSafeMethod } from "../request/http-request.js";
import { type CallerSettings, limitsOf, settingName } from "../settings.js";
import { canonicalJson, tryJson } from "../values.js";
import { fitsPatterns } from "./policy.js";
import type { Uploads } from "./uploads.js";

/** Ends a call's turn. One that certainly had no effect does not count. */
export type EndTurn = (mayHaveHadEffect: boolean) => void;

/** Equal for two writes that differ only in the order of their headers or JSON keys. */
function fingerprint({ body, headers, slots, ...request }: HttpRequest, uploads: Uploads): string {
  const content = (body && "text" in body && tryJson(body.text)) || body;
  const described = [request, headers.map(String).sort(), slots.map(({ given }) => given), content];
  const hash = createHash("sha256").update(canonicalJson(described));
  for (const bytes of uploads.values()) hash.update(bytes);
  return hash.digest("hex");
}

/** Refuses a repeated write and a call within its endpoint's cooldown. Synchronous, so that parallel calls see each other. */
export function createPace(settings: CallerSettings) {
  const { now = Date.now, cooldowns = {} } = settings;
  const { duplicateWriteSeconds, timeoutSeconds } = limitsOf(settings);
  const blockedUntil = new Map<string, number>();
  const secondsLeft = (key: string) => Math.ceil(((blockedUntil.get(key) ?? 0) - now()) / 1000);
  const block = (key: string, seconds: number) => blockedUntil.set(key, now() + seconds * 1000);

  function cooldownOf(api: Api, operation: Operation): number {
    const setting = settingName(settings, "cooldowns");
    const fitting = Object.entries(cooldowns).filter(([pattern]) => fitsPatterns(operation, [pattern], api, setting));
    return Math.max(0, ...fitting.map(([, seconds]) => seconds));
  }

  return function takeTurn(api: Api, operation: Operation, request: HttpRequest, uploads: Uploads): EndTurn {
    for (const key of blockedUntil.keys()) if (secondsLeft(key) <= 0) blockedUntil.delete(key);
    const { key } = operation;
    const write =
      isSafeMethod(request.method) || duplicateWriteSeconds <= 0 ? undefined : fingerprint(request, uploads);
    if (write && blockedUntil.has(write)) {
      throw new LookupError(
        "rate_limit",
        `An identical ${oneLine(key)} was just sent, so this one was not. If it is meant twice, send it again in ` +
          `${Math.min(secondsLeft(write), duplicateWriteSeconds)} s (calls.duplicateWriteSeconds).`,
      );
    }
    if (blockedUntil.has(key)) {
      const setting = settingName(settings, "cooldowns");
      throw new LookupError("rate_limit", `${oneLine(key)} is cooling down. Wait ${secondsLeft(key)} s (${setting}).`);
    }
    block(key, cooldownOf(api, operation));
    // A write stays blocked while it is under way, and its window starts when it ends.
    if (write) block(write, timeoutSeconds + duplicateWriteSeconds);
    return (mayHaveHadEffect) => {
      if (write) block(write, mayHaveHadEffect ? duplicateWriteSeconds : 0);
      if (!mayHaveHadEffect) blockedUntil.delete(key);
    };
  };
}
