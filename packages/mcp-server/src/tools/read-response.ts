import * as z from "zod";
import { defineTool, page, READ_ONLY } from "./tool.js";

export const readResponse = defineTool({
  name: "read_response",
  description:
    "Read a response that was too large to show. outline: keys, types and lengths. " +
    'slice: what json_path ("$.items[0:5]") selects. compress: first items and shortened strings.',
  input: {
    id: z.string(),
    view: z.enum(["outline", "slice", "compress"]).optional(),
    json_path: z.string().optional(),
    page,
  },
  annotations: READ_ONLY,
  needs: "read",
  command: { name: "response", positional: "id", examples: ["r0123456789 --json-path '$.items[0]'"] },
  run: (lookup, { json_path: jsonPath, ...input }) => lookup.readResponse({ ...input, jsonPath }),
});
