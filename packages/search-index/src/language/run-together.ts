const MIN_PART = 3;

/**
 * The words that `text` runs together (`persistentvolumeclaims`), or undefined when it is not made of known ones.
 * Fewer words win, then more frequent ones.
 */
export function splitRunTogether(text: string, frequencyOf: (word: string) => number): string[] | undefined {
  if (text.length < MIN_PART * 2) return undefined;
  const best: ({ words: string[]; cost: number } | undefined)[] = [{ words: [], cost: 0 }];
  for (let start = 0; start < text.length; start++) {
    const before = best[start];
    if (!before) continue;
    for (let end = start + MIN_PART; end <= text.length - (start === 0 ? MIN_PART : 0); end++) {
      const word = text.slice(start, end);
      const frequency = frequencyOf(word);
      const cost = before.cost + 1 + 1 / (2 + frequency);
      if (frequency > 0 && cost < (best[end]?.cost ?? Infinity)) best[end] = { words: [...before.words, word], cost };
    }
  }
  return best[text.length]?.words;
}
