import type { Content, Operation, Parameter, ParameterLocation, Response } from "@speclens/openapi-api-model";
import { authRow, serverRow } from "../endpoint/access.js";
import { firstExample } from "../endpoint/contents.js";
import { callbackRow, callbackScope, descriptionRows } from "../endpoint/operation.js";
import { bodyRows, LOCATIONS, parameterPlace, parameterRow, parameterRows } from "../endpoint/request.js";
import { headerPlace, headerRow, responsePlace, responseRows, successesOf } from "../endpoint/responses.js";
import { placeFor, placeIn, type Scope, type Setting } from "../endpoint/scope.js";
import type { Row } from "../schema/draft.js";
import type { Sheet } from "../schema/sheet.js";
import { type Stop, stopsInside, valueStop } from "./stops.js";

/** What `check_request` calls the same places. */
const OTHER_NAMES: Record<ParameterLocation, string[]> = {
  path: ["path_params"],
  query: [],
  querystring: [],
  header: ["headers"],
  cookie: ["cookies"],
};

const schemasOf = (contents: readonly Content[]) => contents.flatMap(({ schema }) => schema ?? []);
const pathIn = ({ within }: Setting, name: string) => (within === undefined ? name : `${within}.${name}`);

function part(
  names: Stop["names"],
  setting: Setting,
  rows: (scope: Scope) => Row[],
  next: () => Stop[] = () => [],
): Stop {
  return { names, path: pathIn(setting, names[0]), next, rows: (sheet: Sheet) => rows({ ...setting, sheet }) };
}

function parameterStop(parameter: Parameter, setting: Setting): Stop {
  const place = parameterPlace(parameter, setting);
  return {
    ...valueStop(parameter.name, parameter, place),
    rows: (sheet) => [parameterRow(parameter, { ...setting, sheet }, place.path)],
  };
}

function responseStop(response: Response, successes: readonly Response[], setting: Setting): Stop {
  const place = responsePlace(response, successes, setting);
  const headers: Stop = {
    names: ["headers", "header"],
    path: `${place.path}.headers`,
    next: () => response.headers.map((header) => valueStop(header.name, header, headerPlace(header, place))),
    rows: (sheet) => response.headers.map((header) => headerRow(header, place, { ...setting, sheet })),
  };
  return part(
    [response.status, ...(response === successes[0] ? ["response"] : [])],
    setting,
    (scope) => responseRows([response], successes, scope),
    () => [
      ...stopsInside(schemasOf(response.contents), placeFor(response.contents, place, true)),
      ...(response.headers.length > 0 ? [headers] : []),
    ],
  );
}

function messageStops(operation: Operation, setting: Setting): Stop[] {
  const { parameters, requestBody, responses } = operation;
  const parameterStops = (list: readonly Parameter[]) => list.map((parameter) => parameterStop(parameter, setting));
  const groups = LOCATIONS.flatMap((location) => {
    const here = parameters.filter((parameter) => parameter.in === location);
    const rows = (scope: Scope) => parameterRows(operation, scope, [location]);
    return here.length > 0
      ? [part([location, ...OTHER_NAMES[location]], setting, rows, () => parameterStops(here))]
      : [];
  });
  const body =
    requestBody &&
    part(
      ["body", "requestBody"],
      setting,
      (scope) => bodyRows(operation, scope),
      () =>
        stopsInside(
          schemasOf(requestBody.contents),
          placeFor(requestBody.contents, placeIn(setting, "body", "request"), true),
          requestBody.contents.map(firstExample).find(Boolean),
        ),
    );
  const successes = successesOf(responses);
  const statuses = responses.map((response) => responseStop(response, successes, setting));
  const detours = [
    part(
      ["parameters", "params"],
      setting,
      (scope) => parameterRows(operation, scope),
      () => parameterStops(parameters),
    ),
    part(
      ["responses"],
      setting,
      (scope) => responseRows(responses, successes, scope),
      () => statuses,
    ),
  ];
  return [...groups, ...(body ? [body] : []), ...statuses, ...detours.map((stop) => ({ ...stop, isDetour: true }))];
}

/** The first steps of a path into an operation. */
export function operationStops(operation: Operation, base: Setting): Stop[] {
  const setting = { ...base, isAsked: true };
  const { callbacks } = operation;
  const eachCallback = () =>
    callbacks.map((callback): Stop => {
      const inner = callbackScope(callback, setting);
      return {
        names: [callback.name],
        path: `callbacks.${callback.name}`,
        next: () => messageStops(callback.operation, inner),
        rows: (sheet) => [callbackRow(callback, { ...setting, sheet })],
      };
    });
  const allCallbacks = (scope: Scope) => callbacks.map((callback) => callbackRow(callback, scope));
  const general = [
    part(["server", "servers"], setting, () => [serverRow(operation.servers, true)]),
    part(["auth"], setting, (scope) => [authRow(operation, scope)]),
    part(["description"], setting, () => descriptionRows(operation, "full")),
  ];
  return [
    ...messageStops(operation, setting),
    ...(callbacks.length > 0 ? [part(["callbacks"], setting, allCallbacks, eachCallback)] : []),
    ...general.map((stop) => ({ ...stop, isDetour: true })),
  ];
}
