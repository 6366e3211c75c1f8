import { callInput, toRequest } from "./request-input.js";
import { defineTool } from "./tool.js";

export const callRead = defineTool({
  name: "call_read",
  description:
    "Check and send a GET, HEAD, OPTIONS or QUERY request to the live API. Credentials are added for you. " +
    "skip_check sends it although the spec disagrees.",
  input: callInput,
  annotations: { readOnlyHint: true, openWorldHint: true },
  needs: "read",
  isStrict: true,
  async run(lookup, input, signal) {
    const { text, ok } = await lookup.call(toRequest(input), { access: "read", signal });
    return { text, isError: !ok };
  },
});
