import { type Constraints, isObject, type Schema } from "@speclens/openapi-api-model";
import type { ErrorObject, SchemaObject } from "ajv";
import { canonicalJson, membersOf, pathTo, show, textOf } from "../values.js";
import { error, type Finding, warning } from "./finding.js";
import { FORMATS } from "./json-schema.js";
import { missing, notInEnum, rounded, wrongType } from "./messages.js";
import type { Walk } from "./walk.js";

const BOUNDS = ["minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum", "multipleOf"] as const;
const COUNTS = ["minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"] as const;

/** A readOnly property is not required of a request, nor a writeOnly one of a response. */
function requiredNames(schema: Schema, { direction }: Walk): string[] {
  const flag = direction === "request" ? "readOnly" : "writeOnly";
  const exempt = schema.properties.filter((property) => property.required && property.schema[flag]);
  return schema.required.filter((name) => !exempt.some((property) => property.name === name));
}

/** The keywords of one schema that hold no further schema, as JSON Schema. */
function toJsonSchema(schema: Schema, value: unknown, walk: Walk): SchemaObject {
  const { types, constraints, format } = schema;
  const result: SchemaObject = types.length > 0 ? { type: types } : {};
  for (const keyword of typeof value === "bigint" ? [] : [...BOUNDS, ...COUNTS]) {
    if (constraints[keyword] !== undefined) result[keyword] = Number(constraints[keyword]);
  }
  if (result.multipleOf <= 0) result.multipleOf = undefined;
  if (format && Object.hasOwn(FORMATS, format)) result.format = format;
  if (!isObject(value)) return result;
  return { ...result, required: requiredNames(schema, walk), dependentRequired: constraints.dependentRequired };
}

function explain({ keyword, params, message }: ErrorObject, schema: Schema, value: unknown, path: string): Finding {
  if (keyword === "type") return wrongType(path, value, schema.types);
  const name = String(params.missingProperty);
  if (keyword === "required") {
    return missing(pathTo(path, name), schema.properties.find((property) => property.name === name)?.schema);
  }
  if (keyword === "dependentRequired") return error(pathTo(path, name), `required with ${show(params.property)}`);
  if (keyword === "format") {
    const sample = FORMATS[params.format as keyof typeof FORMATS];
    return error(path, `${show(value)} is not a valid ${params.format} (${sample})`);
  }
  const size = typeof value === "string" ? [...value].length : membersOf(value).length;
  const rule = message?.replace("NOT have more than", "have at most").replace("NOT have fewer than", "have at least");
  return error(path, `${rule}, got ${typeof value === "number" ? value : size}`);
}

/** Ajv knows no bigint, and as a number 2^63 would pass for the largest int64. */
function checkBigInteger(value: bigint, constraints: Constraints, format: string | undefined): string[] {
  const { minimum, exclusiveMinimum, maximum, exclusiveMaximum, multipleOf = 1 } = constraints;
  const isWholeStep = multipleOf > 0 && Number.isInteger(Number(multipleOf));
  return [
    minimum !== undefined && value < minimum && `must be >= ${minimum}`,
    exclusiveMinimum !== undefined && value <= exclusiveMinimum && `must be > ${exclusiveMinimum}`,
    maximum !== undefined && value > maximum && `must be <= ${maximum}`,
    exclusiveMaximum !== undefined && value >= exclusiveMaximum && `must be < ${exclusiveMaximum}`,
    isWholeStep && value % BigInt(multipleOf) !== 0n && `must be multiple of ${multipleOf}`,
    format === "int64" && BigInt.asIntN(64, value) !== value && "must fit in an int64",
  ].filter((message) => message !== false);
}

function checkEnum(schema: Schema, value: unknown, path: string, walk: Walk): Finding[] {
  const values = schema.enum;
  if (!values) return [];
  // Two faults of real specs: an enum on the array instead of its items, and `type: string` with `enum: [1, 2]`.
  const isForItems = Array.isArray(value) && schema.types.includes("array") && !values.some(Array.isArray);
  const isLoose = walk.isText || (typeof value === "string" && schema.types.join() === "string");
  const check = (given: unknown, at: string) => {
    const fits = (member: unknown) =>
      member === given ||
      (isLoose
        ? textOf(member) === textOf(given)
        : typeof given === "object" && canonicalJson(member) === canonicalJson(given));
    return values.some(fits) ? [] : [notInEnum(at, given, schema.nullable ? [...values, null] : values)];
  };
  return isForItems ? value.flatMap((item, index) => check(item, pathTo(path, index))) : check(value, path);
}

function checkPattern(pattern: string, text: string, path: string, walk: Walk): Finding[] {
  const fits = walk.matches(pattern, text);
  if (fits === undefined) return [warning(path, `not checked against ${show(pattern)}, which RE2 cannot run`)];
  return fits ? [] : [error(path, `${show(text)} does not match the pattern ${show(pattern, 200)}`)];
}

/** Linear, where Ajv compares every pair. */
function checkUnique(items: readonly unknown[], path: string): Finding[] {
  const seen = new Set<string>();
  const index = items.findIndex((item) => seen.size === seen.add(canonicalJson(item)).size);
  return index < 0 ? [] : [error(pathTo(path, index), "repeats an earlier item; items must be unique")];
}

/** Checks all that a schema says of a value itself, as opposed to its members and branches. */
export function checkAssertions(schema: Schema, value: unknown, path: string, walk: Walk): Finding[] {
  const { constraints } = schema;
  const errors = walk.assert(toJsonSchema(schema, value, walk), typeof value === "bigint" ? Number(value) : value);
  const typeError = errors.find(({ keyword }) => keyword === "type");
  const outsideEnum = checkEnum(schema, value, path, walk);
  if (outsideEnum.length > 0) return outsideEnum;
  if (typeError) return schema.enum?.includes(value) ? [] : [explain(typeError, schema, value, path)];
  const findings = errors.map((each) => explain(each, schema, value, path));
  if (typeof value === "bigint") {
    findings.push(...checkBigInteger(value, constraints, schema.format).map((message) => error(path, message)));
  }
  if (typeof value === "number" && Math.abs(value) >= 1e21 && schema.types.join() === "integer") {
    findings.push(rounded(path, value));
  }
  if (typeof value === "string" && constraints.pattern !== undefined) {
    const patterns = [constraints.pattern, ...(constraints.otherPatterns ?? [])];
    findings.push(...patterns.flatMap((pattern) => checkPattern(pattern, value, path, walk)));
  }
  if (Array.isArray(value) && constraints.uniqueItems) findings.push(...checkUnique(value, path));
  return findings;
}
