import { type Api, listChoices, type Operation, type SecurityRequirement, valueAt } from "@speclens/openapi-api-model";
import { type Finding, unsafe, warning } from "../check/finding.js";
import { type Given, isSameName, take } from "../request/given.js";
import { hasControls } from "../request/headers.js";
import { type CallerSettings, type Credential, settingName } from "../settings.js";
import { isAbsent, pathTo, textOf } from "../values.js";
import { authorization, positionOfCredential, positionOfScheme, type Slot, suits } from "./slots.js";

const isSamePlace = (a: Slot, b: Slot) => a.in === b.in && isSameName(a.in, a.name, b.name);

/** Takes the values that the request brought for the places of secrets, so that they are treated as secrets. */
function takeGivenSecrets(operation: Operation, given: Given): Slot[] {
  const positions = operation.security.flat().flatMap(({ scheme }) => positionOfScheme(scheme) ?? []);
  return [authorization(""), ...positions].flatMap((position) => {
    const value = take(given, position.in, position.name);
    if (isAbsent(value)) return [];
    const [, prefix = "", secret] = /^((?:bearer|basic|token) )?(.*)$/is.exec(textOf(value)) ?? [];
    return [
      {
        ...position,
        prefix: position.in === "header" ? prefix : "",
        given: position.in === "header" ? secret : textOf(value),
      },
    ];
  });
}

function slotsFor(
  requirement: SecurityRequirement,
  brought: readonly Slot[],
  settings: CallerSettings,
  spare?: Credential,
) {
  const { credentials = {} } = settings;
  let unused = spare;
  return requirement.flatMap(({ scheme, scopes }): Slot[] => {
    let credential = Object.hasOwn(credentials, scheme.name) ? credentials[scheme.name] : undefined;
    if (!credential && unused && suits(unused, scheme)) [credential, unused] = [unused, undefined];
    if (credential) return [{ ...positionOfCredential(credential, scheme), scheme, scopes, credential }];
    const position = positionOfScheme(scheme);
    return position ? [brought.find((slot) => isSamePlace(slot, position)) ?? { ...position, scheme }] : [];
  });
}

export const isFilled = (slot: Slot) => slot.credential !== undefined || slot.given !== undefined;

/** The first alternative that is met, the default credential helping out if none is without it. */
function chooseSlots(operation: Operation, brought: readonly Slot[], settings: CallerSettings): Slot[] {
  const { security, parameters, node } = operation;
  const { defaultCredential } = settings;
  const alternatives = [undefined, defaultCredential]
    .flatMap((spare) => security.map((requirement) => slotsFor(requirement, brought, settings, spare)))
    .filter((slots) => slots.length > 0);
  const met = alternatives.filter((slots) => slots.every(isFilled));
  const chosen = met.find((slots) => slots.every((slot) => slot.credential)) ?? met[0];
  if (chosen) return chosen;
  const partlyMet = alternatives.find((slots) => slots.some(isFilled));
  const optsOut = security.length === 0 && valueAt(node.value, ["security"]) !== undefined;
  if (defaultCredential && !optsOut) {
    const slot = { ...positionOfCredential(defaultCredential), credential: defaultCredential };
    return partlyMet?.some((each) => each.credential === defaultCredential) ? partlyMet : [slot, ...(partlyMet ?? [])];
  }
  if (security.some((requirement) => requirement.length === 0)) return [];
  const asksForHeader = parameters.some(({ name, required }) => required && name.toLowerCase() === "authorization");
  return partlyMet ?? alternatives[0] ?? (asksForHeader ? [authorization("")] : []);
}

function findStrayCredentials(api: Api, operation: Operation, settings: CallerSettings): Finding[] {
  const schemes = [...api.securitySchemes, ...operation.security.flat().map(({ scheme }) => scheme)];
  const names = [...new Set(schemes.map(({ name }) => name))];
  const fix = names.length > 0 ? `Schemes: ${listChoices(names)}` : `Use ${settingName(settings, "defaultCredential")}`;
  return Object.keys(settings.credentials ?? {})
    .filter((name) => !names.includes(name))
    .map((name) =>
      warning(settingName(settings, `credentials.${name}`), `the spec has no such security scheme. ${fix}`),
    );
}

/** Decides which secrets a request carries and where. Removes from `given` the values that stand in their places. */
export function planAuth(api: Api, operation: Operation, given: Given, settings: CallerSettings) {
  const brought = takeGivenSecrets(operation, given);
  const chosen = chooseSlots(operation, brought, settings);
  const candidates = [...chosen.filter(isFilled), ...brought, ...chosen];
  const slots = candidates.filter((slot, index) => candidates.findIndex((other) => isSamePlace(slot, other)) === index);
  const displaced = [
    ...brought.filter((slot) => !slots.includes(slot)),
    ...slots.filter((slot) => !isAbsent(take(given, slot.in, slot.name))),
  ];
  const findings = [
    ...displaced.map((slot) => warning(pathTo(slot.in, slot.name), "ignored: the configured credential goes there")),
    ...brought
      .filter((slot) => hasControls(slot.given ?? ""))
      .map((slot) => unsafe(pathTo(slot.in, slot.name), "must not hold a line break or control character")),
    ...findStrayCredentials(api, operation, settings),
  ];
  return { slots, findings };
}
