import { dirname } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { labelOf } from "../location.js";
import { isWebUrl } from "../net/urls.js";
import type { Reading } from "../read-document.js";
import type { Pass } from "../read-root.js";
import { limitError } from "../settings.js";
import { type DocumentRecord, isDue } from "../snapshot.js";
import { crawl } from "./crawl.js";
import { createFilePolicy, hostRefusal } from "./policy.js";
import { type ReferenceRequest, readFileReference, readWebReference } from "./read-reference.js";

/** Runs at most `width` tasks at a time, in the order given. */
function createQueue(width: number): <T>(task: () => Promise<T>) => Promise<T> {
  const waiting: (() => void)[] = [];
  let running = 0;
  return async (task) => {
    if (running < Math.max(1, width)) running++;
    else await new Promise<void>((start) => waiting.push(start));
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}

/** One pass over everything that a root document pulls in. */
class ReferenceReader {
  readonly #pass: Pass;
  readonly #root: DocumentRecord;
  readonly #folder: string;
  readonly #previous: ReadonlyMap<string, DocumentRecord>;
  readonly #fileRefusal: ReturnType<typeof createFilePolicy> | undefined;
  readonly #ownOrigins: readonly string[];
  readonly #readings = new Map<string, Reading>();
  readonly #admitted = new Set<string>();
  readonly #ids = new Set<string>();
  readonly #counts = { maxLocalRefs: 0, maxRemoteRefs: 0 };
  /** By origin, how many downloads in a row have timed out. */
  readonly #timeouts = new Map<string, number>();
  #bytes = 0;

  constructor(root: DocumentRecord, pass: Pass) {
    const { location, refRoot, forbiddenFiles } = pass;
    const specFile = isWebUrl(root.url) ? undefined : new URL(root.url);
    this.#pass = pass;
    this.#root = root;
    this.#folder = specFile ? dirname(fileURLToPath(specFile)) : (refRoot ?? ".");
    this.#previous = new Map(pass.previous?.records.slice(1).map((record) => [record.url, record]));
    this.#fileRefusal = specFile && createFilePolicy({ specFile, refRoot, forbiddenFiles });
    this.#ownOrigins = location.kind === "web" ? [location.url.origin, new URL(root.baseUrl ?? root.url).origin] : [];
  }

  async readAll(): Promise<Reading[]> {
    const enqueue = createQueue(this.#pass.limits.refConcurrency);
    await crawl(this.#admitLinks(this.#root), async (url) => {
      const reading = await enqueue(() => this.#read(new URL(url)));
      this.#readings.set(url, reading);
      if (this.#readings.size % 100 === 0) {
        this.#pass.report(`Read ${this.#readings.size} referenced documents`);
        await nextTurn();
      }
      return this.#admitLinks(reading.record);
    });
    // A reference to an `$id` needs no document, even if the schema with that `$id` turned up later.
    const readings = [...this.#readings.values()];
    const links = [this.#root, ...readings.map(({ record }) => record)].flatMap((record) => record.links ?? []);
    const followed = links.filter(({ url, scoped }) => !this.#ids.has(scoped ?? url));
    const needed = new Set(followed.map(({ url }) => url));
    // Bundlers leave mappings that name the files they merged. Their absence is no fault of the bundle.
    const required = new Set(followed.filter(({ isMapping }) => !isMapping).map(({ url }) => url));
    return readings
      .filter(({ record }) => record.hash !== undefined || needed.has(record.url))
      .map((reading) => ({ ...reading, record: { ...reading.record, isOptional: !required.has(reading.record.url) } }))
      .sort((a, b) => (a.record.url < b.record.url ? -1 : 1));
  }

  /** The links of `from` that are new and may be read. The others are recorded as refused. */
  #admitLinks(from: DocumentRecord): string[] {
    for (const id of from.ids ?? []) this.#ids.add(id);
    const embedded = new Set([...(this.#root.ids ?? []), ...(from.ids ?? [])]);
    const admitted: string[] = [];
    for (const { url, scoped } of from.links ?? []) {
      if (url === this.#root.url || this.#admitted.has(url) || embedded.has(scoped ?? url)) continue;
      const label = labelOf(new URL(url), this.#folder);
      const failure = this.#refusal(new URL(url), label, from);
      if (failure) this.#readings.set(url, { record: { url, label, failure } });
      else {
        this.#admitted.add(url);
        admitted.push(url);
      }
    }
    return admitted;
  }

  #refusal(url: URL, label: string, from: DocumentRecord): string | undefined {
    const isFile = url.protocol === "file:";
    if (isFile && isWebUrl(from.url)) return `${label} is a local file, which a remote document may never read.`;
    // On Windows, merely looking at a network share sends the user's credentials to its host.
    if (isFile && url.host !== new URL(from.url).host) return `${label} is not a path on this machine.`;
    if (!isFile && !isWebUrl(url.href)) return `${label} is neither a file, an HTTP(S) URL nor a schema's $id.`;
    const refusal = isFile ? undefined : this.#hostRefusal(url);
    if (refusal) return refusal;
    const { limits } = this.#pass;
    const limit = isFile ? "maxLocalRefs" : "maxRemoteRefs";
    if (++this.#counts[limit] <= limits[limit]) return undefined;
    return limitError(`The spec references too many ${isFile ? "files" : "remote documents"}`, limit, limits).message;
  }

  #hostRefusal = (url: URL) => hostRefusal(url, this.#ownOrigins, this.#pass.allowedHosts);

  #reserve = (size: number) => {
    const { limits } = this.#pass;
    if (this.#bytes + size > limits.maxTotalRefBytes) {
      throw limitError("The referenced documents are too large together", "maxTotalRefBytes", limits);
    }
    this.#bytes += size;
  };

  async #read(url: URL): Promise<Reading> {
    const pass = this.#pass;
    const label = labelOf(url, this.#folder);
    const previous = this.#previous.get(url.href);
    const request = { url, label, previous, reserve: this.#reserve };
    const isFile = url.protocol === "file:";
    const refusal = isFile ? this.#fileRefusal?.(url, label) : undefined;
    const wasRead = previous?.stamp !== undefined ? previous.hash !== undefined : previous?.checkedAt !== undefined;
    const isForced = pass.mode === "refresh" || (pass.mode === "revalidate" && !isFile);
    if (previous && wasRead && !refusal && !isForced && !isDue(previous, pass.now(), pass.freshness)) {
      this.#bytes += previous.size ?? 0;
      return { record: previous };
    }
    if (isFile) return readFileReference(request, refusal, pass);
    return this.#download(request);
  }

  /** Once a whole round of an origin's downloads has timed out, the rest get no time: 200 would take many minutes. */
  async #download(request: ReferenceRequest): Promise<Reading> {
    const { mode, limits } = this.#pass;
    const { origin } = request.url;
    const isSilent = (this.#timeouts.get(origin) ?? 0) >= limits.refConcurrency;
    const startedAt = isSilent ? Number.NEGATIVE_INFINITY : performance.now();
    const options = { startedAt, isConditional: mode !== "refresh", refusal: this.#hostRefusal };
    const reading = await readWebReference({ ...request, ...options }, this.#pass);
    const hasTimedOut =
      reading.record.failure !== undefined && performance.now() - startedAt >= 0.9 * limits.refTimeoutMs;
    this.#timeouts.set(origin, hasTimedOut ? (this.#timeouts.get(origin) ?? 0) + 1 : 0);
    return reading;
  }
}

/** Reads, under the reference policy, every document that `root` leads to. The result is sorted by URL. */
export function readReferences(root: DocumentRecord, pass: Pass): Promise<Reading[]> {
  return new ReferenceReader(root, pass).readAll();
}
