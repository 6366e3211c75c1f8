import { isLookupError, isObject, type LookupError, messageOf, shorten } from "@speclens/openapi-api-model";
import { type Block, type Content, codeLines, type Frame, presentData } from "@speclens/openapi-compact-renderer";

const CUT_NOTE = "The rest passes the cap on an answer.";

/** A text that every format shows as it is. */
export const verbatim = (text: string): Content => ({ blocks: codeLines(text), cutNote: CUT_NOTE });

/** Whether a result is within the cap: uncut, and as JSON in the shape of its own data. */
export async function fitsWhole(data: object, content: Content, frame: Frame): Promise<boolean> {
  const { text, nextPage } = await presentData(data, content, frame);
  return nextPage === undefined && !(frame.format === "json" && "blocks" in JSON.parse(text));
}

export async function presentError(error: unknown, frame: Frame): Promise<string> {
  const isKnown = isLookupError(error) || (isObject(error) && error.code === "invalid_argument");
  const { code, message } = isKnown ? (error as LookupError) : { code: "internal_error", message: messageOf(error) };
  const [first, ...details] = message.split("\n");
  const blocks: Block[] = [{ kind: "text", text: `${code}: ${first}` }, ...details.flatMap(codeLines)];
  const content = { blocks, cutNote: CUT_NOTE };
  // A script needs the code more than the end of the message.
  const isTooLong = frame.format === "json" && !(await fitsWhole({ error: { code, message } }, content, frame));
  const data = { error: { code, message: isTooLong ? shorten(message, frame.maxTokens) : message } };
  return (await presentData(data, content, frame)).text;
}
