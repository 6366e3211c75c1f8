import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { apiOf, check, connect, failure, parameter, reply, serve, tempDir } from "./support.js";

const secured = (
  securitySchemes,
  security = [Object.fromEntries(Object.keys(securitySchemes).map((name) => [name, []]))],
) =>
  apiOf(
    { "/x": { get: {}, post: {} }, "/open": { get: { security: [] } } },
    { components: { securitySchemes }, security },
  );

const BEARER = { type: "http", scheme: "bearer" };
const BASIC = { type: "http", scheme: "basic" };
const keyIn = (place, name = "key") => ({ type: "apiKey", in: place, name });
const bearer = { type: "bearer", token: "tok-0123456789" };
const key = { type: "apiKey", value: "k/1+2=" };
const GET = { path: "GET /x" };

it.each([
  [BEARER, bearer, { headers: { authorization: "Bearer tok-0123456789" } }, '-H "Authorization: Bearer $API_TOKEN"'],
  [
    BASIC,
    { type: "basic", username: "ann", password: "é:1" },
    { headers: { authorization: "Basic YW5uOsOpOjE=" } },
    '-u "$API_USER:$API_PASSWORD"',
  ],
  [keyIn("header"), key, { headers: { key: "k/1+2=" } }, '-H "key: $API_KEY"'],
  [keyIn("query"), key, { url: "/x?key=k%2F1%2B2%3D" }, '/x?key=$API_KEY"'],
  [keyIn("cookie"), key, { headers: { cookie: "key=k/1+2=" } }, '-H "Cookie: key=$API_KEY"'],
  [
    keyIn("header", "Authorization"),
    bearer,
    { headers: { authorization: "Bearer tok-0123456789" } },
    "Bearer $API_TOKEN",
  ],
  [{ type: "oauth2", flows: {} }, bearer, { headers: { authorization: "Bearer tok-0123456789" } }, "Bearer $API_TOKEN"],
])("applies %j, by name and as the default", async (scheme, credential, arrived, placeholder) => {
  for (const settings of [{ credentials: { main: credential } }, { defaultCredential: credential }]) {
    const { call, check, seen } = await connect(secured({ main: scheme }), settings);
    await call(GET);
    expect(seen[0]).toMatchObject(arrived);
    expect((await check(GET)).curl).toContain(placeholder);
  }
});

it("takes the first alternative that is met in full", async () => {
  const api = secured({ a: BEARER, b: keyIn("header", "b"), c: keyIn("header", "c") }, [
    { a: [], b: [] },
    { b: [], c: [] },
  ]);
  const { call, seen } = await connect(api, { credentials: { b: key, c: key } });
  await call(GET);
  expect(["authorization", "b", "c"].map((name) => seen[0].headers[name])).toEqual([undefined, key.value, key.value]);
});

it("sends the default credential where the spec is silent, but not where it says none", async () => {
  const { call, seen } = await connect(secured({}, []), { defaultCredential: bearer });
  await call(GET);
  await call({ path: "/open" });
  expect(seen.map(({ headers }) => headers.authorization)).toEqual(["Bearer tok-0123456789", undefined]);
});

it("names the setting when a credential is missing or misnamed", async () => {
  const { call } = await connect(secured({ main: BEARER }), { credentials: { mian: bearer } }, (_, response) =>
    reply(response, 401),
  );
  expect((await call(GET)).warnings).toEqual([
    "apis.shop.credentials.mian: the spec has no such security scheme. Schemes: main",
    "a credential is missing. The user can set apis.shop.credentials.main",
  ]);
});

it("sends a secret that the request brings, unless one is configured, and prints neither", async () => {
  const input = { ...GET, headers: { authorization: "Bearer from-a-login" } };
  for (const [settings, sent] of [
    [{}, "from-a-login"],
    [{ defaultCredential: bearer }, bearer.token],
  ]) {
    const { call, check, seen } = await connect(secured({ main: BEARER }), settings, ({ headers }, response) =>
      reply(response, 200, headers),
    );
    expect(JSON.stringify([await call(input), await check(input)])).not.toMatch(/from-a-login|tok-0/);
    expect(seen[0].headers.authorization).toBe(`Bearer ${sent}`);
  }
});

it("does not ask for a key that the spec also lists as a parameter", async () => {
  const get = { parameters: [parameter("query", "key", {}, { required: true })], security: [{ main: [] }] };
  const api = apiOf({ "/x": { get } }, { components: { securitySchemes: { main: keyIn("query") } } });
  expect((await check(api, GET)).text).toBe('Valid: GET /x\ncurl "https://shop.test/x?key=$API_KEY"');
});

describe("OAuth2 client credentials", () => {
  const client = { type: "oauth2", clientId: "app", clientSecret: "client-secret" };
  const issue = (_, response, count) => reply(response, 200, { access_token: `issued-${count}`, expires_in: 120 });
  const oauth = (tokenUrl) =>
    secured({ main: { type: "oauth2", flows: { clientCredentials: { tokenUrl } } } }, [{ main: ["a", "b"] }]);

  it("shares a token until shortly before it expires", async () => {
    const issuer = await serve(issue);
    let time = 0;
    const settings = { credentials: { main: client }, allowedOrigins: [issuer.url], now: () => time };
    const { call, seen } = await connect(oauth(`${issuer.url}/token`), settings);
    await Promise.all([call(GET), call(GET)]);
    for (time of [89_000, 91_000]) await call(GET);
    expect(seen.map(({ headers }) => headers.authorization.slice(7))).toEqual([
      "issued-1",
      "issued-1",
      "issued-1",
      "issued-2",
    ]);
    expect(issuer.seen[0]).toMatchObject({
      url: "/token",
      body: "grant_type=client_credentials&scope=a+b",
      headers: { authorization: `Basic ${btoa("app:client-secret")}` },
    });
  });

  it("renews a rejected token, and repeats a read but not a write", async () => {
    const issuer = await serve(issue);
    const credentials = { main: { ...client, tokenUrl: issuer.url, clientAuth: "body" } };
    const { call } = await connect(oauth(undefined), { credentials }, (_, response, count) =>
      reply(response, count % 2 ? 200 : 401),
    );
    const statuses = [];
    for (const method of ["GET", "GET", "POST", "POST"]) statuses.push((await call({ path: "/x", method })).status);
    expect(statuses).toEqual([200, 200, 401, 200]);
    expect(issuer.seen.map(({ body }) => body)).toEqual(
      Array(3).fill(expect.stringContaining("client_secret=client-secret")),
    );
  });

  it("does not go to a token URL that only the spec names", async () => {
    const issuer = await serve(issue);
    const { call, seen } = await connect(oauth(issuer.url), { credentials: { main: client } });
    expect(await failure(call(GET))).toMatch(new RegExp(`^not_allowed: .*--allow-origin ${issuer.url}`));
    expect([issuer.seen, seen]).toEqual([[], []]);
  });

  it("follows no redirect, reports a refusal without the secret, and tries afresh", async () => {
    const elsewhere = await serve();
    const issuer = await serve((_, response, count) =>
      count === 1
        ? reply(response, 307, "", { location: elsewhere.url })
        : reply(response, 401, { error: "bad client-secret" }),
    );
    const { call } = await connect(oauth(undefined), { credentials: { main: { ...client, tokenUrl: issuer.url } } });
    expect(await failure(call(GET))).toMatch(/^invoke_error: .*HTTP 307/);
    expect(await failure(call(GET))).toMatch(/HTTP 401, bad \[redacted\]\.$/);
    expect(elsewhere.seen).toEqual([]);
  });
});

describe("a command", () => {
  const node = (code) => ({ defaultCredential: { type: "command", command: [process.execPath, "-e", code] } });

  it("runs once for several calls, and never for a check", async () => {
    const log = join(tempDir(), "runs");
    const settings = node(`fs.appendFileSync(${JSON.stringify(log)}, "x"); console.log("printed-token")`);
    const { call, check, seen } = await connect(secured({}), settings, ({ headers }, response) =>
      reply(response, 200, headers),
    );
    await check(GET);
    expect(() => readFileSync(log)).toThrow();
    await call(GET);
    expect((await call(GET)).body.authorization).toBe("Bearer [redacted]");
    expect([readFileSync(log, "utf8"), seen[1].headers.authorization]).toEqual(["x", "Bearer printed-token"]);
  });

  it("may be a line for the shell, with a place of its own", async () => {
    const { call, seen } = await connect(secured({}), {
      defaultCredential: { type: "command", command: "echo abc", name: "X-Key" },
    });
    await call(GET);
    expect(seen[0].headers["x-key"]).toBe("abc");
  });

  it.each([
    ['console.error("leak"); process.exit(3)', "failed (exit code 3)"],
    ['console.log("leak\\nleak")', "must print a token on one line"],
  ])("is reported without its output: %s", async (code, reason) => {
    const { call, seen } = await connect(secured({}), node(code));
    const message = await failure(call(GET));
    expect([message.includes(reason), message.includes("leak"), seen]).toEqual([true, false, []]);
  });
});

describe("an echoed secret", () => {
  const secret = 'sk/live+"9 é&x_77';
  const base64 = (text) => Buffer.from(text).toString("base64");
  const echo = (body, headers) =>
    connect(
      secured({}),
      { defaultCredential: { type: "apiKey", in: "query", name: "k", value: secret } },
      (_, response) => reply(response, 200, body, headers),
    );

  it.each([
    ["plain", secret],
    ["in a URL", encodeURIComponent(secret)],
    ["in a URL within a URL", encodeURIComponent(encodeURIComponent(secret))],
    ["in a form", new URLSearchParams({ a: secret }).toString().slice(2).toLowerCase()],
    ["in JSON", JSON.stringify(secret).slice(1, -1).replace("/", "\\/").replace("é", "\\u00e9")],
    ["in HTML", secret.replace("&", "&amp;").replace('"', "&quot;").replace("/", "&#x2F;")],
    ["in base64", base64(secret)],
    ["with a control character inside", secret.replace("live", "li\u0007ve")],
  ])("is redacted %s", async (_, form) => {
    const { call } = await echo(`(${form})`, { "content-type": "text/plain" });
    expect((await call(GET)).body).toBe("([redacted])");
  });

  it.each(["a:", "ab:", "abc:"])("is redacted inside the base64 of %s and itself", async (user) => {
    const { call } = await echo({ seen: base64(`${user}${secret}!`) });
    expect((await call(GET)).body.seen).toMatch(/^.{1,6}\[redacted\].{0,6}$/);
  });

  it("is redacted in JSON that escapes every letter, which stays JSON", async () => {
    const escaped = secret.replace(/./g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
    const { call } = await echo(`{"${escaped}":["${escaped}"]}`);
    expect((await call(GET)).body).toEqual({ "[redacted]": ["[redacted]"] });
  });

  it.each(["text/plain", "application/octet-stream"])("is in neither a header nor a stored %s", async (type) => {
    const { call, store } = await echo(`${".".repeat(3000)}${secret}`, {
      "content-type": type,
      link: `</x?k=${encodeURIComponent(secret)}>`,
    });
    const { storedId, headers } = await call(GET);
    expect(headers.link).toBe("</x?k=[redacted]>");
    expect((await store.load(storedId)).bytes.toString().slice(3000)).toBe("[redacted]");
  });

  it("is redacted without the scheme that it was configured with", async () => {
    const settings = { secrets: ["Bearer spec-token"] };
    const { call } = await connect(secured({}), settings, (_, response) => reply(response, 200, ["spec-token"]));
    expect((await call(GET)).body).toEqual(["[redacted]"]);
  });

  it("is not in an error", async () => {
    const fetch = async (url) => Promise.reject(new Error(`cannot get ${url}`));
    const settings = { fetch, limits: { retries: 0 }, defaultCredential: { ...key, in: "query", name: "k" } };
    expect(await failure((await connect(secured({}), settings)).call(GET))).toMatch(/\/x\?k=\[redacted\]\.$/);
  });

  it("is redacted as a word when it is short, and whole when it is very long", async () => {
    const long = Array.from({ length: 50 }, (_, n) => createHash("sha512").update(`${n}`).digest("base64url")).join("");
    const { call } = await connect(secured({}), { secrets: ["pw", long] }, (_, response) =>
      reply(response, 200, ["pw", "upward", long]),
    );
    expect((await call(GET)).body).toEqual(["[redacted]", "upward", "[redacted]"]);
  });
});
