import { existsSync } from "node:fs";
import { closest, isLookupError, LookupError, listChoices, quote } from "@speclens/openapi-api-model";
import type { Settings } from "../settings.js";
import { Entry, type Failed, type Opened, type Report } from "./entry.js";
import { isCollection, type NamedApi, nameApis } from "./names.js";
import { Routing } from "./routing.js";

/** Up to this many APIs are all consulted. Past it, a router picks the likely ones. */
const MAX_CONSULTED = 24;
/** How many specs stay in memory, and for how long an unused one of several does. */
const MAX_OPEN = 32;
const IDLE_MS = 10 * 60_000;
/** How long the APIs that have loaded wait for one whose server is silent. */
const PATIENCE_MS = 4000;
/** The same for one that has kept them waiting before. */
const SHORT_PATIENCE_MS = 200;

export interface Consulted {
  readonly opened: readonly Opened[];
  readonly failed: readonly Failed[];
}

/** The APIs of one lookup. A spec is opened when it is read, and let go when it is idle. */
export class Catalog {
  readonly entries: readonly Entry[];
  /** Set when there are too many APIs to consult them all. */
  readonly routing: Routing | undefined;
  readonly #settings: Settings;
  readonly #report: Report;
  readonly #sweeper: NodeJS.Timeout | undefined;

  private constructor(entries: readonly Entry[], settings: Settings, report: Report) {
    this.entries = entries;
    this.#settings = settings;
    this.#report = report;
    this.routing = entries.length > MAX_CONSULTED ? new Routing(entries, settings, report) : undefined;
    this.#sweeper = entries.length > 1 ? setInterval(() => this.#releaseIdle(), IDLE_MS / 2).unref() : undefined;
  }

  static async create(settings: Settings, report: Report): Promise<Catalog> {
    const apis = await nameApis(settings.apis, settings.cwd);
    const entries = apis.map((api) => new Entry(api, settings, report));
    return new Catalog(entries, settings, report);
  }

  /** Looks through the folders and globs again. Gives this catalogue, or the one that takes its place. */
  async rescan(): Promise<Catalog> {
    const { apis, cwd } = this.#settings;
    if (!apis.some((api) => isCollection(api, cwd))) return this;
    const known = new Map(this.entries.map((entry) => [identityOf(entry.options), entry]));
    const named = await nameApis(apis, cwd);
    const found = named.map((api) => known.get(identityOf(api)) ?? new Entry(api, this.#settings, this.#report));
    // A file that is being written may not look like a spec just now. Its last good copy answers.
    const taken = new Set(named.flatMap(({ name, spec }) => [name, spec]));
    const unsure = this.entries.filter(({ options: { name, spec, isFound } }) => {
      return isFound && !taken.has(name) && !taken.has(spec) && existsSync(String(spec));
    });
    const entries = new Set([...found, ...unsure]);
    const gone = this.entries.filter((entry) => !entries.has(entry));
    if (gone.length === 0 && entries.size === this.entries.length) return this;
    await this.#retire(gone);
    return new Catalog([...entries], this.#settings, this.#report);
  }

  keyPrefixOf({ name }: Pick<Entry, "name">): string {
    return this.entries.length > 1 ? `[${name}] ` : "";
  }

  /** An API by its name in any letter case, or by an unambiguous last part of it. */
  find(name: string): Entry {
    const bare = name.trim().replace(/^\[(.*)\]$/, "$1");
    const wanted = bare.toLowerCase();
    const tests = [
      (own: string) => own === bare,
      (own: string) => own.toLowerCase() === wanted,
      (own: string) => own.toLowerCase().endsWith(`/${wanted}`),
    ];
    const [match, ...others] =
      tests.map((test) => this.entries.filter((entry) => test(entry.name))).find((found) => found.length > 0) ?? [];
    if (match && others.length === 0) return match;
    const names = this.entries.map((entry) => entry.name);
    const near = closest(bare, names, 10);
    const choices = listChoices([...near, ...names.filter((own) => !near.includes(own))], 30);
    throw new LookupError("not_found", `No single API is named ${quote(name)}. APIs: ${choices}.`);
  }

  /** The API that is named, or else those worth consulting about `text`. */
  async candidates(api: string | undefined, text: string): Promise<readonly Entry[]> {
    if (api) return [this.find(api)];
    return this.routing ? this.routing.route(text) : this.entries;
  }

  /** Loads the APIs side by side. One that fails or hangs does not hold up the others. */
  async open(entries: readonly Entry[], refresh = false): Promise<Consulted> {
    const results = new Map<Entry, Opened | Failed>();
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((finish, fail) => {
      const loads = entries.map(async (entry) => {
        const result = await attempt(entry, refresh);
        results.set(entry, result);
        if (results.size < entries.length && (timer || "loaded" in result)) {
          clearTimeout(timer);
          const isOnlyLate = entries.every((other) => other.isLate || results.has(other));
          timer = setTimeout(finish, isOnlyLate ? SHORT_PATIENCE_MS : PATIENCE_MS);
        }
      });
      Promise.all(loads).then(() => finish(), fail);
    }).finally(() => clearTimeout(timer));
    this.#releaseIdle();
    const all = entries.map((entry) => results.get(entry) ?? giveUpOn(entry));
    return { opened: all.filter((result) => "loaded" in result), failed: all.filter((result) => "error" in result) };
  }

  close(): Promise<void> {
    return this.#retire(this.entries);
  }

  async #retire(entries: readonly Entry[]): Promise<void> {
    clearInterval(this.#sweeper);
    await Promise.all([...entries.map((entry) => entry.release()), this.routing?.flush()]);
  }

  #releaseIdle(): void {
    if (this.entries.length === 1) return;
    const open = this.entries.filter(({ usedAt }) => usedAt !== undefined);
    for (const [rank, entry] of open.sort((a, b) => (b.usedAt ?? 0) - (a.usedAt ?? 0)).entries()) {
      if (rank >= MAX_OPEN || Date.now() - (entry.usedAt ?? 0) > IDLE_MS) void entry.release();
    }
  }
}

const identityOf = ({ name, spec, isFound, unavailable }: NamedApi) =>
  JSON.stringify([name, isFound && spec, unavailable]);

function giveUpOn(entry: Entry): Failed {
  entry.isLate = true;
  const message = `${entry.label} is still loading. Name it in api to wait for it.`;
  return { entry, error: new LookupError("load_failed", message) };
}

async function attempt(entry: Entry, refresh: boolean): Promise<Opened | Failed> {
  try {
    return { entry, loaded: await entry.load(refresh) };
  } catch (error) {
    if (isLookupError(error)) return { entry, error };
    throw error;
  }
}
