import type { SecurityScheme } from "@speclens/openapi-api-model";
import type { Credential } from "../settings.js";

/** The place of one secret in a request. */
export interface Slot {
  readonly in: "header" | "query" | "cookie";
  readonly name: string;
  /** Goes before the secret, as `Bearer ` does. */
  readonly prefix: string;
  readonly scheme?: SecurityScheme;
  readonly scopes?: readonly string[];
  /** Absent when the user configured none. */
  readonly credential?: Credential;
  /** The secret, when the request itself brought it. */
  readonly given?: string;
}

type Position = Pick<Slot, "in" | "name" | "prefix">;

export const BASIC = "Basic ";

export const authorization = (prefix: string): Position => ({ in: "header", name: "Authorization", prefix });

/** Undefined for a scheme that has no place in the request, such as mutual TLS. */
export function positionOfScheme(scheme: SecurityScheme): Position | undefined {
  switch (scheme.type) {
    case "apiKey": {
      const place = scheme.in === "query" || scheme.in === "cookie" ? scheme.in : "header";
      return { in: place, name: scheme.parameterName, prefix: "" };
    }
    case "http":
      return authorization(`${scheme.scheme.replace(/^./, (first) => first.toUpperCase())} `);
    case "oauth2":
    case "openIdConnect":
      return authorization("Bearer ");
    default:
      return undefined;
  }
}

/** The credential's own place, or else the scheme's, or else that of a bearer token. */
export function positionOfCredential(credential: Credential, scheme?: SecurityScheme): Position {
  if (credential.type === "basic") return authorization(BASIC);
  if ("name" in credential && credential.name)
    return { in: credential.in ?? "header", name: credential.name, prefix: "" };
  const position = scheme && positionOfScheme(scheme);
  // Swagger 2 has no bearer scheme, so specs describe one as a key in `Authorization`.
  const isBearer = credential.type === "bearer" || credential.type === "oauth2";
  const isBareHeader = position?.prefix === "" && position.name.toLowerCase() === "authorization";
  return !position || position.prefix === BASIC || (isBearer && isBareHeader) ? authorization("Bearer ") : position;
}

/** Whether a default credential is of the kind that a scheme asks for. */
export function suits(credential: Credential, scheme: SecurityScheme): boolean {
  const position = positionOfScheme(scheme);
  if (!position) return false;
  if (credential.type === "basic" || position.prefix === BASIC)
    return credential.type === "basic" && position.prefix === BASIC;
  if (credential.type === "oauth2") return scheme.type === "oauth2";
  if (credential.type === "bearer") return position.name.toLowerCase() === "authorization";
  return credential.type === "command" || scheme.type === "apiKey";
}
