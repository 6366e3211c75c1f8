import { parseInteger, parseJson } from "@speclens/openapi-api-model";
import { CORE_SCHEMA, Type } from "js-yaml";

const INTEGER = /^(?:[-+]?\d{1,400}|0o[0-7]{1,400}|0x[\da-fA-F]{1,400})$/;
const FLOAT = /^[-+]?(?:\d{1,400}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?$/;

/** Every key and plain value is tested, and nearly all start with a letter. */
const mayBeNumber = (text: string | null) => text !== null && text.charCodeAt(0) <= 0x39;

const scalar = (name: string, resolve: (text: string) => boolean, construct?: (text: string) => unknown) =>
  new Type(`tag:yaml.org,2002:${name}`, { kind: "scalar", resolve, construct });

/**
 * YAML 1.2's core schema, with merge keys and exact integers. Other tags, such as `!Ref`, are ignored.
 * Every number is one that JSON holds, since the cache keeps JSON: `.inf` and `.nan` stay text.
 */
export const SCHEMA = CORE_SCHEMA.extend({
  implicit: [
    scalar(
      "int",
      (text) => mayBeNumber(text) && INTEGER.test(text),
      (text) => parseInteger(text) || 0,
    ),
    scalar(
      "float",
      (text) => mayBeNumber(text) && FLOAT.test(text) && Number.isFinite(Number(text)),
      (text) => parseJson(String(Number(text))),
    ),
    scalar("merge", (text) => text === "<<"),
  ],
  explicit: (["scalar", "sequence", "mapping"] as const).map((kind) => new Type("", { kind, multi: true })),
});
