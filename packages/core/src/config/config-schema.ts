import { DEFAULT_FRESHNESS, DEFAULT_LIMITS } from "@speclens/openapi-spec-loader";
import * as z from "zod";
import { FORMATS, MIN_MAX_TOKENS } from "../settings.js";

const text = z.string().min(1);
/** Numbers arrive as text, from the file as from a variable. */
const amount = (schema: z.ZodNumber) =>
  z.preprocess(
    (value) => (typeof value === "string" && Number.isFinite(+value) && value.trim() ? +value : value),
    schema,
  );
const positive = amount(z.number().positive());
const nonNegative = amount(z.number().nonnegative());
const webUrl = z.url({ protocol: /^https?$/, error: "Expected an http:// or https:// URL" });
const access = z.enum(["read", "write"]);

const keyPlace = { in: z.enum(["header", "query", "cookie"]).optional(), name: text.optional() };
const credential = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("bearer"), token: text }),
  z.strictObject({ type: z.literal("basic"), username: text, password: z.string().optional() }),
  z.strictObject({ type: z.literal("apiKey"), value: text, ...keyPlace }),
  z.strictObject({
    type: z.literal("oauth2"),
    clientId: text,
    clientSecret: text,
    tokenUrl: webUrl.optional(),
    scopes: z.array(text).optional(),
    audience: text.optional(),
    clientAuth: z.enum(["basic", "body"]).optional(),
  }),
  z.strictObject({
    type: z.literal("command"),
    command: z.union([text, z.array(text).min(1)]),
    ttlSeconds: nonNegative.optional(),
    ...keyPlace,
  }),
]);

export const apiSchema = z.preprocess(
  (value) => (typeof value === "string" ? { spec: value } : value),
  z
    .strictObject({
      headers: z.record(
        z.string(),
        z.preprocess((value) => (typeof value === "boolean" ? String(value) : value), text),
      ),
      tls: z.strictObject({ caFile: text, certFile: text, keyFile: text, passphrase: text }).partial(),
      proxy: webUrl,
      baseUrl: webUrl,
      allowCalls: z.enum(["none", "read", "write"]),
      allowedOrigins: z.array(webUrl),
      allow: z.array(text),
      deny: z.array(text),
      serverVariables: z.record(z.string(), text),
      credentials: z.record(z.string(), credential),
      defaultCredential: credential,
      uploadDir: text,
      cooldowns: z.record(z.string(), nonNegative),
    })
    .partial()
    .extend({ spec: text }),
);

function numbersNamed<Name extends string>(names: readonly Name[], number: typeof positive) {
  const shape = Object.fromEntries(names.map((name) => [name, number])) as Record<Name, typeof positive>;
  return z.strictObject(shape).partial();
}
const keysOf = <T extends object>(object: T) => Object.keys(object) as (keyof T & string)[];

export const generalSchema = z
  .strictObject({
    apis: z.record(z.string(), z.unknown()),
    format: z.enum(FORMATS),
    maxTokens: amount(z.number().int().min(MIN_MAX_TOKENS)),
    cacheDir: z.union([text, z.literal(false)]),
    refRoot: text,
    allowedRefHosts: z.array(text),
    limits: numbersNamed(keysOf(DEFAULT_LIMITS), positive),
    freshness: numbersNamed(keysOf(DEFAULT_FRESHNESS), nonNegative),
    allowCalls: access,
    calls: z
      .strictObject({
        timeoutSeconds: positive,
        maxResponseBytes: positive,
        maxUploadBytes: positive,
        maxStoredBytes: positive,
        retries: nonNegative,
        maxRedirects: nonNegative,
        duplicateWriteSeconds: nonNegative,
      })
      .partial(),
    semantic: z.union([z.boolean(), z.strictObject({ model: text, modelDir: text }).partial()]),
  })
  .partial();
