import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { isLookupError } from "@speclens/openapi-api-model";
import type { ApiProfile, Router } from "@speclens/openapi-search-index";
import { createSharedBlobs, type SharedBlobs } from "@speclens/openapi-spec-loader";
import type { Settings } from "../settings.js";
import type { Entry, Failed, Report } from "./entry.js";

/**
 * How long the router is trusted before every spec is looked at again. Only the choice of APIs can be that old:
 * those chosen are always loaded afresh.
 */
const RECHECK_MS = 30_000;

interface State {
  /** Changes when any spec does. */
  readonly key: string;
  readonly router: Router;
  readonly failed: readonly Failed[];
  readonly checkedAt: number;
}

interface Profiled {
  readonly contentKey: string;
  readonly profile: ApiProfile;
}

/** Picks the likely APIs of a large catalogue from a small profile of each, so that the others stay closed. */
export class Routing {
  readonly #entries: ReadonlyMap<string, Entry>;
  readonly #blobs: SharedBlobs;
  readonly #report: Report;
  readonly #profiles = new Map<Entry, Profiled>();
  #state: State | undefined;
  #updating: Promise<State> | undefined;

  constructor(entries: readonly Entry[], { cacheDir, limits }: Settings, report: Report) {
    this.#entries = new Map(entries.map((entry) => [entry.name, entry]));
    this.#blobs = createSharedBlobs({ cacheDir, limits });
    this.#report = report;
  }

  /** The router and the APIs that could not be read, as of the last `route`. */
  get state(): Pick<State, "router" | "failed"> | undefined {
    return this.#state;
  }

  async route(text: string): Promise<Entry[]> {
    if (!this.#state || Date.now() - this.#state.checkedAt > RECHECK_MS) await this.recheck();
    return (this.#state?.router.route(text) ?? []).flatMap((name) => this.#entries.get(name) ?? []);
  }

  /** Looks at every spec now, and says whether any has changed. */
  async recheck(): Promise<boolean> {
    const before = this.#state?.key;
    this.#updating ??= this.#update().finally(() => {
      this.#updating = undefined;
    });
    this.#state = await this.#updating;
    return this.#state.key !== before;
  }

  flush(): Promise<void> {
    return this.#blobs.flush();
  }

  async #update(): Promise<State> {
    const { buildRouter, INDEX_VERSION, loadRouter, serializeRouter } = await import("@speclens/openapi-search-index");
    const failed: Failed[] = [];
    const contentKeys = new Map<Entry, string>();
    for (const entry of this.#entries.values()) {
      const contentKey = entry.fingerprint() ?? (await this.#profile(entry, failed, contentKeys.size))?.contentKey;
      if (contentKey !== undefined) contentKeys.set(entry, contentKey);
    }
    const hash = createHash("sha256");
    for (const [{ name }, contentKey] of contentKeys) hash.update(`${name}\n${contentKey}\n`);
    const key = `router-${INDEX_VERSION}-${hash.digest("hex")}`;
    const bytes = this.#state?.key === key ? undefined : this.#blobs.read(key);
    const known = this.#state?.key === key ? this.#state.router : bytes && loadRouter(bytes);
    if (known) return { key, router: known, failed, checkedAt: Date.now() };

    const profiles: { api: string; profile: ApiProfile }[] = [];
    for (const [entry, contentKey] of contentKeys) {
      const kept = this.#profiles.get(entry);
      const profiled = kept?.contentKey === contentKey ? kept : await this.#profile(entry, failed, profiles.length);
      if (profiled) profiles.push({ api: entry.name, profile: profiled.profile });
    }
    const router = buildRouter(profiles);
    this.#blobs.write(key, () => serializeRouter(router));
    return { key, router, failed, checkedAt: Date.now() };
  }

  /** Opens one spec for its profile and closes it again, so that memory holds one at a time. */
  async #profile(entry: Entry, failed: Failed[], position: number): Promise<Profiled | undefined> {
    const { profileOf } = await import("@speclens/openapi-search-index");
    const wasOpen = entry.usedAt !== undefined;
    this.#report(`Reading API ${position + 1} of ${this.#entries.size}`);
    await setImmediate();
    try {
      const loaded = await entry.load();
      const profiled = { contentKey: loaded.contentKey, profile: profileOf(await entry.index(loaded)) };
      this.#profiles.set(entry, profiled);
      return profiled;
    } catch (error) {
      if (!isLookupError(error)) throw error;
      failed.push({ entry, error });
      return undefined;
    } finally {
      if (!wasOpen) await entry.release();
    }
  }
}
