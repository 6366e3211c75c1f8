import { $RefParser, type FileInfo } from "@apidevtools/json-schema-ref-parser";

/**
 * Visits every document that can be reached from `start`. `visit` reads one and returns the URLs to go on to.
 *
 * The reference parser drives the traversal, but sees only an outline of each document, through our resolver.
 * Given the documents themselves it would follow a `$ref` inside an example, and miss discriminator mappings.
 * The outline names URLs by number, because the parser re-encodes them and the store's keys must stay exact.
 */
export async function crawl(
  start: readonly string[],
  visit: (url: string) => Promise<readonly string[]>,
): Promise<void> {
  const urls: string[] = [];
  const outlineOf = (targets: readonly string[]) => ({
    links: targets.map((url) => ({ $ref: `https://outline.invalid/${urls.push(url) - 1}` })),
  });
  const read = async ({ url }: FileInfo) => outlineOf(await visit(urls[Number(url.split("/").at(-1))] as string));
  await new $RefParser().resolve("https://outline.invalid/root", outlineOf(start), {
    resolve: { file: false, http: false, policy: { order: 1, canRead: true, read } },
    parse: { outline: { order: 1, canParse: true, parse: ({ data }: FileInfo) => data } },
  });
}
