import { type Api, isLookupError, LookupError, listChoices, type Operation } from "@speclens/openapi-api-model";
import { createKeyring } from "../auth/keyring.js";
import { isFilled } from "../auth/plan.js";
import { failsCheck, lineOf } from "../check/finding.js";
import { describeProblems } from "../check-request.js";
import { findOperation } from "../request/find-operation.js";
import type { HttpRequest } from "../request/http-request.js";
import { prepareRequest } from "../request/prepare.js";
import { toAnswer } from "../responses/answer.js";
import { type CallerSettings, settingName } from "../settings.js";
import type { Caller, RequestInput } from "../types.js";
import { deliver } from "./deliver.js";
import { createPace } from "./pace.js";
import { toPayload } from "./payload.js";
import { requireAccess, requireCallsOn, requireEndpoint, requireOrigin, requirePath, whyNotFollow } from "./policy.js";
import { readUploads } from "./uploads.js";

async function requireValid(api: Api, operation: Operation, input: RequestInput, settings: CallerSettings) {
  const { request, findings } = await prepareRequest(api, operation, input, settings);
  const problems = findings.filter(input.skipCheck ? ({ level }) => level === "unsafe" : failsCheck);
  if (!request || problems.length > 0) {
    const override = request ? " If the spec is wrong, set skip_check." : "";
    const message = `${describeProblems(operation.key, problems)}\nNothing was sent.${override}`;
    throw new LookupError("validation_failed", message);
  }
  if (request.body && (request.method === "GET" || request.method === "HEAD")) {
    const message = `A call cannot send a body with ${request.method}. check_request gives a curl command that can.`;
    throw new LookupError("invoke_error", message);
  }
  return { request, warnings: findings.map(lineOf) };
}

function explainRejection({ slots }: HttpRequest, settings: CallerSettings): string[] {
  const unmet = slots.filter((slot) => !isFilled(slot));
  if (slots.length > 0 && unmet.length === 0) return [];
  const named = unmet.flatMap(({ scheme }) => (scheme ? settingName(settings, `credentials.${scheme.name}`) : []));
  const fallback = `${settingName(settings, "defaultCredential")} (OPENAPI_BEARER_TOKEN)`;
  return [`a credential is missing. The user can set ${named.length > 0 ? listChoices(named) : fallback}`];
}

export function createCall(settings: CallerSettings): Caller["call"] {
  const keyring = createKeyring(settings);
  const takeTurn = createPace(settings);

  const call: Caller["call"] = async (api, input, { access, signal, fits }) => {
    requireCallsOn(settings);
    const operation = findOperation(api, input, access);
    requireAccess(operation, access, settings);
    requireEndpoint(api, operation, settings);
    requireOrigin(operation, settings);
    const { request, warnings } = await requireValid(api, operation, input, settings);
    requirePath(api, request, settings);
    const uploads = await readUploads(request.body, settings);
    const errand = {
      request,
      settings,
      warnings,
      cancel: signal,
      payload: request.body && toPayload(request.body, uploads),
      whyNotFollow: (method: string, url: URL) => whyNotFollow(api, request.server, method, url, settings),
    };
    const received = await deliver(errand, keyring, takeTurn(api, operation, request, uploads));
    if (received.status === 401 || received.status === 403) warnings.push(...explainRejection(request, settings));
    return toAnswer(operation, received, {
      warnings,
      fits,
      store: settings.store,
      redact: keyring.redactor(request.slots),
    });
  };

  return (api, input, options) =>
    call(api, input, options).catch((error: unknown) => {
      // A new error, since the cause and the stack of the old one may hold a secret too.
      throw isLookupError(error) ? new LookupError(error.code, keyring.redactor()(error.message)) : error;
    });
}
