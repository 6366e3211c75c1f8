import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { createLookup } from "../src/index.js";

/** A spec with one operation for each `"METHOD /path": summary`. */
export function specOf(title, operations, rest = {}) {
  const paths = {};
  for (const [key, summary] of Object.entries(operations)) {
    const [method, path] = key.split(" ");
    paths[path] = { ...paths[path], [method.toLowerCase()]: { summary, responses: { 200: { description: "OK" } } } };
  }
  return { openapi: "3.0.3", info: { title, version: "1" }, paths, ...rest };
}

export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  }
}

export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "lookup-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  write(folder, files);
  return folder;
}

export function open(options) {
  const lookup = createLookup({ cacheDir: false, ...options });
  onTestFinished(() => lookup.close());
  return lookup;
}

/** A loopback server. `respond` gives a status and a JSON value, or nothing to leave the request hanging. */
export async function serve(respond) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const seen = { method: request.method, url: request.url, headers: request.headers, body: await text(request) };
    requests.push(seen);
    const [status, body] = respond(seen) ?? [];
    if (status) response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

/** The text of the error that a lookup rejects with. */
export const failureOf = (lookup, promise) =>
  promise.then(
    ({ text }) => Promise.reject(new Error(`It succeeded: ${text}`)),
    (error) => lookup.explain(error),
  );
