import { describe, expect, it } from "vitest";
import { outcome, withEndpoints } from "./specs.js";

const finder = (api) => (address, method?) =>
  outcome(() =>
    api
      .findOperations(address, method)
      .map(({ key }) => key)
      .join(", "),
  );

describe("spellings", () => {
  const find = finder(
    withEndpoints(
      [["GET /pets/{petId}", { operationId: "pets/get-by-id" }], "DELETE /pets/{petId}", "GET /café", "GET /"],
      { servers: [{ url: "https://{region}.api.test/shop/{version}", variables: { version: { default: "v2" } } }] },
    ),
  );

  it.each([
    "GET /pets/{petId}",
    "get   /pets/{id}",
    "GET /pets/:id",
    "GET pets/7",
    "GET /pets/7/",
    "GET /PETS/7",
    "GET /pets/a%2Fb",
    "GET /pets/100%",
    "GET /pets/%7BpetId%7D",
    "GET /pets/7?full=1#top",
    "GET /shop/v2/pets/7",
    "GET /shop/v9/pets/7",
    "GET /v2/pets/7",
    "GET https://eu.api.test/shop/v2/pets/7",
    "GET https://{region}.api.test/shop/{version}/pets/{petId}",
    "GET eu.api.test/shop/v2/pets/7",
    "GET localhost:3000/pets/7",
    "GET {{baseUrl}}/pets/{{id}}",
    "GET /pets/7 HTTP/1.1",
    "`GET /pets/{petId}`",
    "GET /pets/{petId} (deprecated) — Get a pet",
    "pets/get-by-id",
    "PETS/GET-BY-ID",
    "petsGetById",
  ])("finds %s", (address) => expect(find(address)).toBe("GET /pets/{petId}"));

  it.each([
    ["/pets/7", undefined, "GET /pets/{petId}, DELETE /pets/{petId}"],
    ["/pets/7", " delete ", "DELETE /pets/{petId}"],
    ["/caf%C3%A9", "", "GET /café"],
    ["https://eu.api.test/shop/v2", undefined, "GET /"],
    ["/pets/7", "PUT", 'not_found: "/pets/{petId}" has no "PUT" operation. Its methods: GET, DELETE.'],
    ["GET /pets/7", "DELETE", 'invalid_argument: The path "GET /pets/7" names another method than "DELETE". Give one.'],
    [" ", undefined, 'invalid_argument: The path is empty. Give "METHOD /path", a URL or an operationId.'],
  ])("reads %j with the method %j", (address, method, wanted) => expect(find(address, method)).toBe(wanted));

  it("refuses a huge address", () => expect(find("/a".repeat(5000))).toMatch(/^invalid_argument: .* at most 8192/));
});

describe("choosing among paths", () => {
  it.each([
    ["/r/new", "/r/new", "/r/{id}"],
    ["/r/new2", "/r/{id}", "/r/new"],
    ["/r/1/up", "/r/{id}/up", "/{a}/{b}/{c}"],
    ["/a/b", "/a/{y}", "/{x}/b"],
    ["/f/a.pdf", "/f/{name}.{type}", "/f/{id}"],
    ["/f/apdf", "/f/{id}", "/f/{name}.pdf"],
    ["/f/8:approve", "/f/{id}:approve", "/f/{id}"],
    ["/u('7')/calls(from=1,to=2)", "/u('{id}')/calls(from={a},to={b})", "/{a}/{b}"],
    ["/x/1/", "/x/{id}/", "/x/{id}"],
    ["/x/1", "/x/{id}", "/x/{id}/"],
    ["/Item/1", "/Item/{id}", "/item/{id}"],
    ["/logs/7", "/logs/:id", "/logs"],
    ["/files/a/b", "/files/{path+}", "/files/{name}"],
    ["/files/a", "/files/{name}", "/files/{path+}"],
    ["/files/a/b/meta", "/files/{path+}/meta", "/files/{path+}"],
    ["/v1/projects/7", "/v1/{name=projects/*}", "/v1/{name}"],
    ["/?Action=Stop&Id=1", "/#Action=Stop", "/#Action=Start"],
    ["/b/1?tagging", "/b/{id}#tagging", "/b/{id}"],
    ["/b/1", "/b/{id}", "/b/{id}#tagging"],
    ["/alerts?lat=1", "/alerts?lat={lat}", "/alerts?city={city}"],
    ["/pets/7", "/pets/{id?}", "/pets"],
    ["/pets?limit=1", "/pets{?limit,page}", "/pets/{id}"],
    ["v1.0/users", "/v1.0/users", "/users"],
    ["/orders/7", "/api/v3/orders/{id}", "/api/v3/users"],
    ["/odd ", "/odd ", "/odd"],
  ])("%s is %s rather than %s", (address, wanted, other) => {
    for (const paths of [
      [wanted, other],
      [other, wanted],
    ]) {
      expect(finder(withEndpoints(paths.map((path) => `GET ${path}`)))(`GET ${address}`)).toBe(`GET ${wanted}`);
    }
  });

  it.each(["x-multi-segment", "x-ms-skip-url-encoding", "allowReserved"])("lets a value span slashes by %s", (flag) => {
    const find = (value) =>
      finder(withEndpoints([["GET /f/{p}", { parameters: [{ name: "p", in: "path", [flag]: value }] }]]));
    expect(find(true)("/f/a/b")).toBe("GET /f/{p}");
    expect(find(false)("/f/a/b")).toMatch(/^not_found/);
  });

  it.each([
    ["DELETE /r/new", ["GET /r/new", "DELETE /r/{id}"], "DELETE /r/{id}"],
    ["/r/1", ["GET /r/{id}", "PUT /r/{name}"], "GET /r/{id}, PUT /r/{name}"],
    [
      "/ITEM",
      ["GET /item", "GET /Item"],
      'ambiguous: "/ITEM" fits several endpoints: GET /item, GET /Item. Give one of these.',
    ],
    ["/cold/plates", [["GET /plates", { servers: [{ url: "https://vault.test/cold" }] }]], "GET /plates"],
  ])("reads %s among %j", (address, endpoints, wanted) =>
    expect(finder(withEndpoints(endpoints))(address)).toBe(wanted),
  );
});

it("takes a URL to include the base path, and a bare path to omit it", () => {
  const find = finder(withEndpoints(["GET /{id}", "GET /api/{id}"], { servers: [{ url: "https://a.test/api" }] }));
  expect([find("https://a.test/api/7"), find("/api/7")]).toEqual(["GET /{id}", "GET /api/{id}"]);
});

describe("names", () => {
  const named = (key, operationId) => [key, { operationId }];
  const endpoints = [
    named("POST /a", "Get Account"),
    named("GET /b", "/b/list"),
    named("GET /c", "twice"),
    named("GET /d", "twice"),
  ];
  const find = finder(
    withEndpoints(endpoints, { webhooks: { "order.paid": { post: {} } }, "x-webhooks": { old: { put: {} } } }),
  );

  it.each([
    ["Get Account", "POST /a"],
    ["/b/list", "GET /b"],
    ["order.paid", "POST order.paid"],
    ["POST order.paid (webhook)", "POST order.paid"],
    ["Order.Paid", "POST order.paid"],
    ["/old", "PUT old"],
    ["twice", 'ambiguous: "twice" fits several endpoints: GET /c, GET /d. Give one of these.'],
  ])("reads %s as %s", (address, wanted) => expect(find(address)).toBe(wanted));
});

describe("a miss", () => {
  const repo = "/repos/{owner}/{repo}";
  const find = finder(
    withEndpoints([
      ...["", "/pulls", "/pulls/{n}", "/pulls/{n}/files", "/issues", "/tags", "/teams"].map(
        (end) => `GET ${repo}${end}`,
      ),
      `POST ${repo}/pulls`,
      [`PUT ${repo}/pulls/{n}/merge`, { operationId: "mergePull" }],
      "GET /users/{name}",
      "GET /users/{name}/repos",
    ]),
  );

  it.each([
    ["POST /repos/octocat/hello/pull", `Closest: POST ${repo}/pulls, GET ${repo}/pulls.`],
    ["/repos/{owner}/{repo}/isseus", `Closest: GET ${repo}/issues.`],
    ["POST /repo/a/b/pulls/7/merge", `Closest: PUT ${repo}/pulls/{n}/merge.`],
    ["https://proxy.test/gateway/hub/users/ada", "Closest: GET /users/{name}."],
    ["mergePul", `Closest: PUT ${repo}/pulls/{n}/merge (mergePull).`],
    ["/pulls/files", `Closest: GET ${repo}/pulls/{n}/files.`],
    ["/weather/today", "Search for it by what it does."],
  ])("answers %s with: %s", (address, hint) =>
    expect(find(address)).toBe(`not_found: No endpoint matches "${address}". ${hint}`),
  );

  it.each([
    [["GET /a"], "Endpoints: GET /a."],
    [[], "This spec has no endpoints."],
  ])("describes the tiny API %j, and prints no control character", (endpoints, hint) => {
    expect(finder(withEndpoints(endpoints))("/zz\u001b[2J\nz")).toBe(`not_found: No endpoint matches "/zz z". ${hint}`);
  });
});

it("says why a path whose reference is broken has no operations", () => {
  const api = withEndpoints([], { paths: { "/pets/{id}": { $ref: "pets.yaml" } } });
  expect(outcome(() => api.findOperations("GET /pets/7"))).toBe(
    'not_found: The operations of "/pets/{id}" are unknown: unresolved reference pets.yaml (the document was not loaded).',
  );
});

it.each([
  ["GET /pets (via Page)", "GET /pets"],
  ["GET /pets (List)", "GET /pets"],
  ["list (old)", "GET /old"],
])("tells a remark after a key from a part of a name: %s", (address, key) => {
  const api = withEndpoints([
    ["GET /pets", { operationId: "List" }],
    ["GET /old", { operationId: "List (old)" }],
  ]);
  expect(api.findOperations(address).map((operation) => operation.key)).toEqual([key]);
});
