import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { apiFromDocument } from "@speclens/openapi-api-model";
import { onTestFinished } from "vitest";
import { createCaller, createResponseStore } from "../src/index.js";

export const string = { type: "string" };
export const integer = { type: "integer" };
export const binary = { type: "string", format: "binary" };
export const array = (items) => ({ type: "array", items });
export const object = (properties, required = []) => ({ type: "object", properties, required });
export const parameter = (place, name, schema = string, more = {}) => ({ name, in: place, schema, ...more });
export const bodyOf = (schema, type = "application/json", more = {}) => ({
  requestBody: { required: true, content: { [type]: { schema, ...more } } },
});

export const apiOf = (paths, more = {}) =>
  apiFromDocument({ openapi: "3.1.0", info: { title: "Shop", version: "1" }, paths, ...more });

export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), "api-caller-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export function reply(response, status, body = "", headers = {}) {
  const isRaw = typeof body === "string" || Buffer.isBuffer(body);
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(isRaw ? body : JSON.stringify(body));
}

/** A server on loopback that records what arrives. */
export async function serve(handle = (_seen, response, _count) => reply(response, 200, {})) {
  const seen = [];
  const server = createServer(async (request, response) => {
    const bytes = Buffer.concat(await request.toArray());
    seen.push({ method: request.method, url: request.url, headers: request.headers, bytes, body: bytes.toString() });
    handle(seen.at(-1), response, seen.length);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, seen };
}

export function callerOf(api, settings = {}) {
  const store = settings.store ?? createResponseStore({ dir: tempDir() });
  const caller = createCaller({ name: "shop", store, ...settings });
  const fits = async (text) => text.length <= 2000;
  return {
    store,
    check: (input) => caller.check(api, input),
    call: (input, options = {}) => caller.call(api, input, { access: "write", fits, ...options }),
  };
}

/** A caller that may write to a server of its own. */
export async function connect(api, settings = {}, handle = undefined) {
  const server = await serve(handle);
  return { ...server, ...callerOf(api, { baseUrl: server.url, allowCalls: "write", ...settings }) };
}

/** Checks a request. Checks send nothing, so the host is never reached. */
export const check = (api, input, settings = {}) =>
  callerOf(api, { baseUrl: "https://shop.test", ...settings }).check(input);

export const problemsOf = ({ problems }) => problems.map(({ path, message }) => `${path}: ${message}`);

export const failure = (promise) =>
  promise.then(
    ({ text }) => `no failure: ${text}`,
    (error) => `${error.code}: ${error.message}`,
  );
