import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stringifyJson } from "@speclens/openapi-api-model";
import { onTestFinished } from "vitest";
import { createFetch, createSpecSource } from "../../src/index.js";

/** A spec with one GET operation for each path. */
export const specWith = (...paths) => ({
  openapi: "3.0.3",
  info: { title: "Shop", version: "1" },
  paths: Object.fromEntries(paths.map((path) => [path, { get: { responses: { 200: { description: "ok" } } } }])),
});

/** A spec whose schemas are these references. */
export const specReferencing = (refs) => ({
  ...specWith("/a"),
  components: { schemas: Object.fromEntries(Object.entries(refs).map(([name, $ref]) => [name, { $ref }])) },
});

/** A spec that is large enough to be stored and parsed in slices. */
export function largeSpec(count = 1200) {
  const numbers = Array.from({ length: count }, (_, index) => index);
  const operation = (n) => ({
    summary: `Read thing ${n} — café 😀`,
    parameters: [{ name: "id", in: "path", required: true, schema: { type: "integer", maximum: 2 ** 40 } }],
    responses: {
      200: { description: "ok", content: { "application/json": { schema: { $ref: `#/components/schemas/T${n}` } } } },
    },
  });
  const schema = (n) => ({
    type: "object",
    description: `Thing ${n}.\n\nKey: "value"\n`,
    properties: { [`p${n}`]: { type: "string" } },
  });
  return {
    ...specWith(),
    paths: Object.fromEntries(numbers.map((n) => [`/things${n}/{id}`, { get: operation(n) }])),
    components: { schemas: Object.fromEntries(numbers.map((n) => [`T${n}`, schema(n)])) },
  };
}

const asBytes = (content) =>
  typeof content === "string" || Buffer.isBuffer(content) ? content : stringifyJson(content);

export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), asBytes(content));
  }
}

/** A temporary folder with these files. Objects are written as JSON. */
export function testdir(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "spec-loader-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  write(folder, files);
  return folder;
}

/** Waits until files just written are old enough for their times to be trusted. */
export const settle = () => sleep(40);

/** A source that ignores this machine's proxy settings and, unless told otherwise, keeps nothing on disk. */
export function open(spec, options = {}) {
  const source = createSpecSource({ spec, cacheDir: false, fetch: createFetch({ env: {} }), ...options });
  onTestFinished(() => source.flush());
  return source;
}

export const load = (spec, options = {}) => open(spec, options).load();
export const loadText = (content, options = {}) => load("spec", { cwd: testdir({ spec: content }), ...options });

export const pathsOf = (loaded) => loaded.api.outline.map(({ path }) => path);
export const rootOf = ({ api }) => structuredClone(api.store.get(api.store.rootUrl, []));
export const follow = ({ api }, name) => {
  const pointer = ["components", "schemas", name];
  const target = api.resolver.follow({
    value: api.store.get(api.store.rootUrl, pointer),
    document: api.store.rootUrl,
    pointer,
  });
  return target.kind === "found" ? target.node.value : target.reason;
};

/** The error that a promise rejects with. */
export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error("It succeeded")),
    (error) => error,
  );

export function createClock() {
  let time = Date.UTC(2030, 0, 1);
  return {
    now: () => time,
    advance(seconds) {
      time += seconds * 1000;
    },
  };
}

export const status =
  (code, headers = {}) =>
  (_, response) =>
    response.writeHead(code, headers).end();
export const redirect = (location) => status(302, { location });
export const hang = () => {};

/** A loopback server. A route is a body or a handler, and `routes` may be changed while it runs. */
export async function serve(routes = {}, { tls = undefined, port = 0 } = {}) {
  const requests = [];
  const handle = (request, response) => {
    requests.push({ url: request.url, headers: request.headers });
    const route = routes[request.url] ?? routes[request.url.split("?")[0]] ?? routes["*"] ?? status(404);
    if (typeof route === "function") route(request, response);
    else response.end(asBytes(route));
  };
  const server = tls ? createSecureServer(tls, handle) : createServer(handle);
  await new Promise((done) => server.listen(port, "127.0.0.1", done));
  const stop = () => {
    server.closeAllConnections();
    return new Promise((done) => server.close(done));
  };
  onTestFinished(stop);
  const host = `127.0.0.1:${server.address().port}`;
  return {
    server,
    routes,
    requests,
    stop,
    host,
    port: server.address().port,
    url: `${tls ? "https" : "http"}://${host}`,
  };
}
