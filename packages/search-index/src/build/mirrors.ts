import type { OperationOutline } from "@speclens/openapi-api-model";

/** The positions of operations that repeat the method and summary of one with a shorter path. */
export function findMirrors(outline: readonly OperationOutline[], depths: Uint8Array): number[] {
  const names = outline.map(({ method, summary }) => `${method} ${summary}`);
  const shortest = new Map<string, number>();
  names.forEach((name, position) => {
    if (!outline[position]?.deprecated) shortest.set(name, Math.min(shortest.get(name) ?? 255, depths[position] ?? 0));
  });
  return [...names.keys()].filter((at) => (depths[at] ?? 0) > (shortest.get(names[at] as string) ?? 255));
}
