import { defaultStyle, type Operation, oneLine, type Parameter, type Serialization } from "@speclens/openapi-api-model";
import { error, type Finding, warning } from "../check/finding.js";
import { missing, unknownName } from "../check/messages.js";
import { validate } from "../check/validate.js";
import { kindOf } from "../media-type.js";
import { isAbsent, pathTo } from "../values.js";
import { type Given, PLACES, type Place } from "./given.js";
import { readJsonArgument } from "./json-argument.js";
import { delimiterOf } from "./styles.js";

/** A checked value, and how it is written. */
export interface Argument extends Serialization, Pick<Parameter, "name" | "in" | "mediaType" | "spansSlashes"> {
  readonly value: unknown;
}

const ARGUMENT_NAMES = { path: "path_params", query: "query", header: "headers", cookie: "cookies" };

export const placeOf = (parameter: Pick<Parameter, "in">): Place =>
  parameter.in === "querystring" ? "query" : parameter.in;

/** Gathers the members of an object parameter that were given the way they travel: as fields of their own. */
function gatherMembers(query: Map<string, unknown>, parameters: readonly Parameter[]): void {
  for (const { name, schema, style, explode, mediaType, in: place } of parameters) {
    const isExploded = place === "query" && style === "form" && explode && !mediaType;
    if (query.has(name) || !(place === "querystring" || (isExploded && schema.types.includes("object")))) continue;
    const takesAny = place === "querystring" || schema.properties.length === 0;
    const members = [...query].filter(
      ([key]) =>
        !parameters.some((known) => known.in === "query" && known.name === key) &&
        (takesAny || schema.properties.some((property) => property.name === key)),
    );
    for (const [key] of members) query.delete(key);
    if (members.length > 0) query.set(name, Object.fromEntries(members));
  }
}

/** A list may be given the way it travels: `a,b`. */
function splitList({ schema, style, explode, mediaType, in: place }: Parameter, value: unknown): unknown {
  const isJoined = !mediaType && style !== "deepObject" && (!explode || style === "simple");
  if (!isJoined || schema.types.join() !== "array" || typeof value !== "string" || value.startsWith("[")) return value;
  return value.split(place === "header" ? /, ?/ : delimiterOf(style));
}

function checkValue(parameter: Parameter, value: unknown, path: string) {
  const { schema, mediaType } = parameter;
  const isJson = mediaType !== undefined && kindOf(mediaType) === "json";
  const read = isJson ? readJsonArgument(value, schema).value : splitList(parameter, value);
  return validate(schema, read, path, { direction: "request", isText: !isJson });
}

function explainUnknown(place: Place, name: string, given: Given, operation: Operation): Finding[] {
  const path = pathTo(place, name);
  const unused = operation.parameters.filter((known) => !given[placeOf(known)].has(known.name));
  const elsewhere = unused.find((known) => known.name === name);
  if (elsewhere) return [error(path, `belongs in ${ARGUMENT_NAMES[placeOf(elsewhere)]}`)];
  const names = unused.filter((known) => placeOf(known) === place).map((known) => known.name);
  const finding = unknownName(path, name, names, place === "path");
  // Specs rarely list every header that an API takes.
  return place === "header" && finding.level === "warning" ? [] : [finding];
}

function undeclared(place: Place, name: string, value: unknown): Argument {
  const isDeep = place === "query" && typeof value === "object" && !Array.isArray(value);
  const style = place === "cookie" ? "cookie" : isDeep ? "deepObject" : defaultStyle(place);
  const explode = place !== "header";
  return { name, in: place, value, style, explode, allowReserved: false, mediaType: undefined, spansSlashes: false };
}

/** Checks each value against its parameter. `isSupplied` tells the parameters that the caller need not give. */
export async function checkParameters(
  operation: Operation,
  given: Given,
  isSupplied: (parameter: Parameter) => boolean,
): Promise<{ args: Argument[]; findings: Finding[] }> {
  gatherMembers(given.query, operation.parameters);
  const args: Argument[] = [];
  const findings = operation.unresolvedParameters.map(({ ref }) =>
    warning("parameters", `not fully checked: unresolved reference ${oneLine(ref)}`),
  );
  for (const parameter of operation.parameters) {
    const path = pathTo(placeOf(parameter), parameter.name);
    const value = given[placeOf(parameter)].get(parameter.name);
    // Clients write null for "not given", so it is sent only where nothing else would do.
    const sendsNull = value === null && parameter.required && parameter.schema.nullable;
    if (isAbsent(value) && !sendsNull) {
      if (parameter.required && !isSupplied(parameter)) findings.push(missing(path, parameter.schema));
      continue;
    }
    const checked = await checkValue(parameter, value, path);
    args.push({ ...parameter, value: checked.value });
    findings.push(...checked.findings, ...(parameter.deprecated ? [warning(path, "deprecated")] : []));
  }
  for (const place of PLACES) {
    for (const [name, value] of given[place]) {
      const isDeclared = operation.parameters.some((known) => placeOf(known) === place && known.name === name);
      if (isDeclared || isAbsent(value)) continue;
      args.push(undeclared(place, name, value));
      findings.push(...explainUnknown(place, name, given, operation));
    }
  }
  return { args, findings };
}
