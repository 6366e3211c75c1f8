import type { Operation, SecurityScheme, Server } from "@speclens/openapi-api-model";
import { entry } from "../blocks.js";
import { shortDescription } from "../descriptions.js";
import { literal } from "../literals.js";
import type { Row } from "../schema/draft.js";
import { type Scope, wantsAll } from "./scope.js";

const MAX_SERVERS = 4;
const MAX_VARIABLE_VALUES = 8;

function serverText({ url, description, variables }: Server, isWhole: boolean): string {
  const texts = variables.map(({ name, default: initial, enum: values = [] }) => {
    const choices =
      isWhole || values.length <= MAX_VARIABLE_VALUES ? values.map(literal).join(" | ") : `… (${values.length} values)`;
    const parts = [values.length > 1 ? choices : "", initial === undefined ? "" : `default ${literal(initial)}`];
    return `${name}: ${parts.filter(Boolean).join(", ") || "string"}`;
  });
  const notes = [isWhole && description && shortDescription(description).text, ...texts].filter(Boolean);
  return `${url || "/"}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
}

export function serverRow(servers: readonly Server[], isWhole = false): Row {
  const shown = isWhole || servers.length <= MAX_SERVERS ? servers : servers.slice(0, 1);
  const texts = shown.map((server) => serverText(server, isWhole));
  if (shown.length < servers.length) texts.push(`… (${servers.length} servers)`);
  const isFolded =
    shown.length < servers.length ||
    (!isWhole && shown.some(({ variables }) => variables.some((v) => (v.enum?.length ?? 0) > MAX_VARIABLE_VALUES)));
  return { head: entry("server", texts.join(" | ") || "not declared"), folded: isFolded ? ["server"] : [] };
}

function howSent(scheme: SecurityScheme, withUrls: boolean): string {
  switch (scheme.type) {
    case "http":
      return `http ${scheme.scheme}${scheme.bearerFormat ? ` ${scheme.bearerFormat}` : ""}`;
    case "apiKey":
      return `apiKey in ${scheme.in} ${literal(scheme.parameterName)}`;
    case "oauth2": {
      const flows = scheme.flows.map(({ name, authorizationUrl, tokenUrl }) =>
        [name, authorizationUrl, tokenUrl && `token ${tokenUrl}`].filter(Boolean).join(" "),
      );
      return ["oauth2", ...(withUrls ? ["sent as a bearer token", ...flows] : [])].join(", ");
    }
    case "openIdConnect":
      return withUrls && scheme.url ? `openIdConnect ${scheme.url}` : "openIdConnect";
    case "mutualTLS":
      return "mutualTLS";
    case "unknown":
      return "not defined in the spec";
  }
}

export function schemeText(scheme: SecurityScheme, withUrls: boolean, scopes: readonly string[] = []): string {
  return `${scheme.name} (${howSent(scheme, withUrls)}${scopes.length > 0 ? `, scopes: ${scopes.join(" ")}` : ""})`;
}

/** A key in this header mostly needs a word such as `Token` before it, which only the description tells. */
const needsDescription = (scheme: SecurityScheme) =>
  scheme.type === "apiKey" && scheme.parameterName.toLowerCase() === "authorization";

function schemeDescriptionRows({ security }: Operation, scope: Scope): Row[] {
  if (scope.sheet.detail === "brief") return [];
  const shows = wantsAll(scope) ? "whole" : "short";
  return [...new Set(security.flat().map(({ scheme }) => scheme))]
    .filter((scheme) => scheme.description !== undefined && (wantsAll(scope) || needsDescription(scheme)))
    .map(({ name, description }) => ({ head: { kind: "part", label: name }, written: description, shows }));
}

export function authRow(operation: Operation, scope: Scope): Row {
  // Specs list one alternative per scope. How a scheme is sent is said the first time only.
  const explained = new Set<string>();
  const alternatives = operation.security.map((requirement) =>
    requirement
      .map(({ scheme, scopes }) => {
        const isExplained = explained.has(scheme.name);
        explained.add(scheme.name);
        if (!isExplained) return schemeText(scheme, wantsAll(scope), scopes);
        return scopes.length > 0 ? `${scheme.name} (scopes: ${scopes.join(" ")})` : scheme.name;
      })
      .join(" + "),
  );
  const text = [...new Set(alternatives.map((alternative) => alternative || "none"))].join(" | ");
  const absent = scope.api.securitySchemes.length > 0 ? "none" : "not declared";
  return { head: entry("auth", text || absent), after: schemeDescriptionRows(operation, scope) };
}
