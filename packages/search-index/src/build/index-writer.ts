import type { Api, Operation, OperationOutline } from "@speclens/openapi-api-model";
import { nameHash } from "../language/name-hash.js";
import { splitRunTogether } from "../language/run-together.js";
import { splitChunk, wordsOf } from "../language/split-words.js";
import { singularOf } from "../language/word-forms.js";
import { FIELDS, Field, Trait } from "../store/fields.js";
import { LexiconWriter } from "../store/lexicon-writer.js";
import { SearchIndex } from "../store/search-index.js";
import { TextsWriter } from "../store/texts.js";
import { findMirrors } from "./mirrors.js";
import { actionOf } from "./operation-action.js";
import { OperationTerms } from "./operation-terms.js";
import { type PathParts, partsOfPath } from "./path-parts.js";
import { SchemaTermReader, type SchemaTerms } from "./schema-terms.js";
import { type Gist, type Skimmed, Skimmer } from "./skim.js";
import { type TermIds, TermReader, withoutMarkup } from "./term-reader.js";

const MAX_DESCRIPTION_LENGTH = 2000;
const MAX_LEAD_LENGTH = 240;

/** Writes the index of one API, an operation at a time. */
export class IndexWriter {
  readonly #outline: readonly OperationOutline[];
  readonly #lexicon = new LexiconWriter();
  readonly #reader = new TermReader(this.#lexicon);
  readonly #skimmer: Skimmer;
  readonly #schemas: SchemaTermReader;
  readonly #terms = new OperationTerms(this.#lexicon);
  readonly #texts = new TextsWriter();
  readonly #segments = new Map<string, TermIds>();
  readonly #columns;

  constructor(api: Api) {
    this.#outline = api.outline;
    this.#skimmer = new Skimmer(api);
    this.#schemas = new SchemaTermReader(this.#skimmer, this.#reader);
    const size = this.#outline.length;
    this.#columns = {
      fieldLengths: new Uint8Array(size * FIELDS.length),
      actions: new Uint8Array(size),
      traits: new Uint8Array(size),
      depths: new Uint8Array(size),
      nameHashes: new Uint32Array(size * 2),
    };
  }

  add(position: number, outline: OperationOutline, operation: Operation): void {
    const { method, path, summary, operationId = "", tags, deprecated, isWebhook } = outline;
    const parts = partsOfPath(path);
    this.#addNames(outline, parts);
    const description = this.#addDescription(operation, summary);
    const skimmed = this.#skimmer.operation(operation);
    const input = this.#addInputs(skimmed);
    const output = this.#addOutput(skimmed.response);
    const subject = output?.description || input?.description || "";

    const { fieldLengths, actions, traits, depths, nameHashes } = this.#columns;
    this.#terms.flush(position, fieldLengths);
    this.#texts.add(method, path, summary, operationId, tags.join("\n"), description, subject);
    actions[position] = actionOf(outline, parts, output?.isList ?? false);
    traits[position] = (deprecated ? Trait.deprecated : 0) | (isWebhook ? Trait.webhook : 0);
    depths[position] = parts.depth;
    nameHashes[position * 2] = nameHash(operationId);
    nameHashes[position * 2 + 1] = nameHash(summary);
  }

  finish(title: string): SearchIndex {
    const { traits, depths } = this.#columns;
    for (const position of findMirrors(this.#outline, depths)) (traits[position] as number) |= Trait.mirror;
    const { bytes, ends } = this.#texts.finish();
    const texts = { title: new TextEncoder().encode(title), textBytes: bytes, textEnds: ends };
    return new SearchIndex({ ...this.#columns, ...this.#lexicon.finish(), ...texts });
  }

  #addNames({ summary, operationId = "", tags, isWebhook }: OperationOutline, path: PathParts): void {
    const terms = this.#terms;
    terms.add(Field.summary, this.#reader.read(summary));
    terms.add(Field.operationId, this.#reader.readParts(operationId));
    const context = `${summary} ${operationId.slice(0, 300)}`;
    terms.add(Field.resource, this.#readSegment(path.resource, context));
    for (const parent of path.parents) terms.add(Field.path, this.#readSegment(parent, context));
    for (const variable of path.variables) terms.add(Field.variable, this.#reader.readStart(variable));
    for (const tag of isWebhook ? [...tags, "webhook"] : tags) terms.add(Field.tag, this.#reader.readStart(tag));
  }

  /** A segment that runs words together is split into those that its first operation uses in its other names. */
  #readSegment(segment: string, context: string): TermIds {
    let ids = this.#segments.get(segment);
    if (!ids) {
      const known = /^[a-z]{6,48}$/.test(segment) ? new Set(wordsOf(context).map(singularOf)) : undefined;
      const split = known && splitRunTogether(segment, (word) => (known.has(singularOf(word)) ? 1 : 0));
      const words = split ?? splitChunk(segment).parts;
      // People shorten names of three words and more to their initials.
      const initials = words.length >= 3 ? [~this.#lexicon.idOf(words.map((word) => word[0]).join(""))] : [];
      ids = [...this.#reader.read(split?.join("_") ?? segment), ...initials];
      this.#segments.set(segment, ids);
    }
    return ids;
  }

  #addDescription({ writtenSummary = "", description = "" }: Operation, summary: string): string {
    // The outline's summary may be only the start of a long one.
    const whole = writtenSummary.length > summary.length + 1 ? `${writtenSummary}\n\n${description}` : description;
    const written = whole.slice(0, MAX_DESCRIPTION_LENGTH);
    const paragraphs = written.split(/\r?\n\r?\n/);
    let text = "";
    while (text === "" && paragraphs.length > 0) text = withoutMarkup(paragraphs.shift() as string).trim();
    const end = text.slice(0, MAX_LEAD_LENGTH).search(/[.!?](?:\s|$)|。|$/);
    const cut = end === MAX_LEAD_LENGTH ? Math.max(text.lastIndexOf(" ", end), 0) : end;
    this.#terms.add(Field.lead, this.#reader.read(text.slice(0, cut)));
    for (const rest of [text.slice(cut), ...paragraphs]) this.#terms.add(Field.description, this.#reader.read(rest));
    return written;
  }

  #addInputs({ parameters, body, bodyDescription }: Skimmed): SchemaTerms | undefined {
    for (const { name, description, values } of parameters) {
      this.#terms.add(Field.input, this.#reader.readStart(name));
      this.#terms.add(Field.inputText, this.#reader.readStart(description));
      this.#terms.add(Field.inputText, this.#schemas.values(values));
    }
    this.#terms.add(Field.inputText, this.#reader.readStart(bodyDescription));
    if (!body) return undefined;
    const input = this.#schemas.input(body);
    this.#terms.add(Field.input, input.names);
    this.#terms.add(Field.inputText, input.details);
    this.#terms.add(Field.subject, input.subject);
    return input;
  }

  #addOutput(response: Gist | undefined): SchemaTerms | undefined {
    if (!response) return undefined;
    const output = this.#schemas.output(response);
    this.#terms.add(Field.output, output.names);
    this.#terms.add(Field.subject, output.subject);
    return output;
  }
}
