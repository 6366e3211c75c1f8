import { isLookupError, LookupError, oneLine } from "@speclens/openapi-api-model";
import { digest } from "../digest.js";
import { asSpec, isHtml, notASpec, parseDocument, parseSpec, textOf } from "../formats/parse-document.js";
import { type Download, download, HEADER_ADVICE, NOT_MODIFIED, statusError } from "../net/download.js";
import { isWebUrl, redactUrl } from "../net/urls.js";
import { confirmed, type Reading, readingOf, type Visit } from "../read-document.js";
import type { Pass } from "../read-root.js";
import { hostRefusal } from "../references/policy.js";
import { ROOT_ALLOWANCE } from "../settings.js";
import type { DocumentRecord } from "../snapshot.js";
import { type Clues, cluesInConfig, cluesInText, embeddedTexts, isDocsPage, isLoginPage } from "./read-page.js";
import { usualUrls } from "./usual-paths.js";

/** How a URL came up: the user gave it, a page named it, or it is a usual path. */
type Role = "given" | "named" | "script" | "guessed";

/** A page can name pages without end. */
const MAX_REQUESTS = 60;
const MAX_GROUPS_NOTED = 20;

const fail = (message: string) => new LookupError("load_failed", message);

/** One search for the spec behind a URL. It is repeated at each revalidation, since a page may name another. */
class Search {
  readonly #pass: Pass;
  readonly #given: URL;
  readonly #previous: DocumentRecord | undefined;
  readonly #origins: string[];
  readonly #tried = new Set<string>();
  readonly #startedAt = performance.now();
  /** Why candidates failed, in the order met. Those that are merely absent say least. */
  readonly #problems: LookupError[] = [];
  readonly #absences: LookupError[] = [];
  #mayGuess: boolean;

  constructor(given: URL, pass: Pass) {
    this.#pass = pass;
    this.#given = given;
    this.#previous = pass.previous?.records[0];
    this.#origins = [given.origin];
    this.#mayGuess = given.pathname === "/";
  }

  async run(): Promise<Reading> {
    const found = (await this.#try(this.#given, "given")) ?? (this.#mayGuess ? await this.#guess() : undefined);
    if (found) return found;
    const [problem] = [...this.#problems, ...this.#absences];
    if (problem && (!this.#mayGuess || problem.code === "not_allowed")) throw problem;
    const places = "on the page or at the usual paths, such as /openapi.json and /v3/api-docs";
    throw fail(
      `No OpenAPI spec was found at ${redactUrl(this.#given)}, ${places}. ${problem?.message ?? "Give the spec's own URL."}`,
    );
  }

  async #guess(): Promise<Reading | undefined> {
    const isPrevious = (url: URL) => Number(url.href === this.#previous?.url);
    for (const url of usualUrls(this.#given).sort((a, b) => isPrevious(b) - isPrevious(a))) {
      const found = await this.#try(url, "guessed");
      if (!found) continue;
      // What was found may not be what the page shows.
      const refused = this.#problems.find(({ code }) => code === "not_allowed");
      return refused ? withNote(found, refused.message) : found;
    }
    return undefined;
  }

  #refusal = (url: URL) => hostRefusal(url, this.#origins, this.#pass.allowedHosts);

  async #try(url: URL, role: Role, page?: URL): Promise<Reading | undefined> {
    if (this.#tried.has(url.href) || this.#tried.size >= MAX_REQUESTS) return undefined;
    this.#tried.add(url.href);
    const wasSpec = redactUrl(url) === this.#previous?.url;
    try {
      const refusal = this.#refusal(url);
      if (refusal) throw new LookupError("not_allowed", `The docs page names a spec elsewhere. ${refusal}`);
      const response = await this.#download(url, role, wasSpec);
      if (response.status === NOT_MODIFIED && wasSpec && this.#previous) {
        const notes = role === "named" ? [] : this.#previous.notes;
        return confirmed(this.#previous, {
          ...this.#visit(url, response),
          validators: this.#previous.validators,
          notes,
        });
      }
      if (response.status < 300) return await this.#examine(url, response, role, page);
      const isAbsent = response.status === 404 || response.status === 410;
      const isLocked = response.status === 401 || response.status === 403;
      if (wasSpec && !isAbsent) throw statusError(response, this.#pass);
      if (role !== "guessed" || isLocked)
        (isAbsent ? this.#absences : this.#problems).push(statusError(response, this.#pass));
    } catch (error) {
      // When the spec's own URL fails, another that happens to work must not take its place.
      const isUnreachable = role === "given" && this.#origins.length === 1;
      if (!isLookupError(error) || error.code === "limit_exceeded" || wasSpec || isUnreachable) throw error;
      if (role !== "guessed" || /\.(?:json|ya?ml)$/.test(url.pathname)) this.#problems.push(error);
    }
    return undefined;
  }

  async #download(url: URL, role: Role, wasSpec: boolean): Promise<Download> {
    const pass = this.#pass;
    if (role !== "guessed") pass.report(`Downloading ${redactUrl(url)}`);
    const validators = wasSpec && pass.mode !== "refresh" ? this.#previous?.validators : undefined;
    // The user's own URL may lead anywhere, as it would in a browser.
    const refusal = role === "given" ? undefined : this.#refusal;
    const response = await download(
      { url, allowance: ROOT_ALLOWANCE, validators, refusal, startedAt: this.#startedAt },
      pass,
    );
    if (role === "given") this.#origins.push(response.url.origin);
    return response;
  }

  #visit(url: URL, response: Download): Visit {
    const label = redactUrl(url);
    const moved = redactUrl(response.url);
    const now = this.#pass.now();
    const { validators } = response;
    return { url: label, label, baseUrl: moved === label ? undefined : moved, validators, checkedAt: now, readAt: now };
  }

  async #examine(url: URL, response: Download, role: Role, page: URL | undefined): Promise<Reading | undefined> {
    const { bytes } = response;
    const visit = this.#visit(url, response);
    if (role === "script") return this.#readViewer(textOf(bytes), visit, page ?? url);
    if (isHtml(bytes)) return this.#readPage(response, visit, role);
    const { limits } = this.#pass;
    const parse = () => parseSpec(bytes, visit.label, limits);
    if (digest(bytes) === this.#previous?.hash) return readingOf(bytes, visit, this.#previous, limits, parse);
    const parsed = await parseDocument(bytes, visit.label, limits);
    const spec = await asSpec(parsed, visit.label);
    if (spec) return readingOf(bytes, visit, undefined, limits, () => spec);
    const isConfig = role === "named" || /config|resources/.test(url.pathname);
    const found =
      isConfig && (await this.#follow(cluesInConfig(parsed.document.get([]), this.#primaryName), page ?? response.url));
    if (found) return found;
    if (role === "guessed") return undefined;
    throw notASpec(parsed.document.get([]), visit.label);
  }

  get #primaryName(): string | null {
    return this.#given.searchParams.get("urls.primaryName");
  }

  async #readPage({ bytes, url }: Download, visit: Visit, role: Role): Promise<Reading | undefined> {
    const html = textOf(bytes);
    const isDocs = isDocsPage(html);
    const found = isDocs ? await this.#readViewer(html, visit, url) : undefined;
    if (found) return found;
    if (isLoginPage(html, url)) {
      this.#problems.push(fail(`${visit.label} shows a login page, not a spec. Send credentials ${HEADER_ADVICE}.`));
    } else if (isDocs) this.#mayGuess = true;
    else if (role !== "guessed")
      this.#absences.push(fail(`${visit.label} is an HTML page, not an OpenAPI spec or its docs page.`));
    return undefined;
  }

  /** Reads a docs page or its initializer. Relative URLs in either are relative to the page. */
  async #readViewer(text: string, visit: Visit, page: URL): Promise<Reading | undefined> {
    const { limits } = this.#pass;
    for (const embedded of embeddedTexts(text)) {
      const bytes = Buffer.from(embedded);
      // The page's validators say nothing of a script's content, so neither is asked for conditionally.
      const inPage = { ...visit, baseUrl: redactUrl(page), validators: undefined };
      try {
        return await readingOf(bytes, inPage, this.#previous, limits, () => parseSpec(bytes, visit.label, limits));
      } catch (error) {
        if (!isLookupError(error) || error.code === "limit_exceeded") throw error;
      }
    }
    const clues = cluesInText(text, this.#primaryName);
    const asked = ["configUrl", "url"].flatMap((name) => this.#given.searchParams.getAll(name));
    return this.#follow({ ...clues, configs: [...asked, ...clues.configs] }, page);
  }

  async #follow({ configs, specs, scripts }: Clues, page: URL): Promise<Reading | undefined> {
    const groups = specs.filter(({ name }) => name !== undefined);
    const shown = groups.length > 0 ? groups.slice(0, 1) : specs;
    const leads = [
      ...[...configs, ...shown.map(({ url }) => url)].map((address) => ({ address, role: "named" as const })),
      ...scripts.map((address) => ({ address, role: "script" as const })),
    ];
    for (const { address, role } of leads) {
      for (const url of readingsOf(address, page)) {
        if (role === "script" && this.#refusal(url)) continue;
        const found = await this.#try(url, role, page);
        if (found) return address === groups[0]?.url ? withGroups(found, groups.slice(1), page) : found;
      }
    }
    return undefined;
  }
}

/** What an address on a page may mean. Some viewers treat `/docs` as the folder `/docs/`. */
function readingsOf(address: string, page: URL): URL[] {
  const bases = /\/$|\.html?$/.test(page.pathname) ? [page.href] : [page.href, `${page.origin}${page.pathname}/`];
  return bases
    .filter((base) => URL.canParse(address, base))
    .map((base) => new URL(address, base))
    .filter(({ href }) => isWebUrl(href));
}

function withNote({ record, document }: Reading, note: string): Reading {
  return { record: { ...record, notes: [...new Set([...(record.notes ?? []), oneLine(note)])] }, document };
}

function withGroups(found: Reading, others: Clues["specs"], page: URL): Reading {
  const entries = others.slice(0, MAX_GROUPS_NOTED).flatMap(({ url, name }) =>
    readingsOf(url, page)
      .slice(0, 1)
      .map((target) => `${name?.slice(0, 80)} (${redactUrl(target)})`),
  );
  if (entries.length === 0) return found;
  return withNote(found, `The docs page also lists: ${entries.join(", ")}. Give each URL as a spec to load it.`);
}

/** Downloads the spec at `url`, or the one that the docs page or the origin there leads to. */
export function findSpec(url: URL, pass: Pass): Promise<Reading> {
  return new Search(url, pass).run();
}
