import * as z from "zod";
import { defineTool, READ_ONLY, reading } from "./tool.js";

export const getSchema = defineTool({
  name: "get_schema",
  description: "Read a named schema and see which endpoints use it.",
  input: { name: z.string(), ...reading },
  annotations: READ_ONLY,
  command: { name: "schema", positional: "name", examples: ["Order", "Order --fields lines"] },
  run: (lookup, { name, ...options }) => lookup.schema(name, options),
});
