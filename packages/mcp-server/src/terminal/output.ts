import { styleText } from "node:util";

/** 1: the answer is a failure, such as a miss or a failed check. 2: the command line or config is wrong. */
export const EXIT = { failure: 1, usage: 2 } as const;

const STYLES: [RegExp, Parameters<typeof styleText>[0]][] = [
  [/^(\[[^\]]+\] )?[A-Z]+ \S+(?= — )/gm, "bold"],
  [/^Warning:.*/gm, "yellow"],
  [/^(spec read|Folded:|More text:).*/gm, "dim"],
];

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the subject
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f]/g;

export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  const plain = text.replace(CONTROLS, "");
  const styled =
    stream.isTTY && stream.hasColors()
      ? STYLES.reduce((all, [pattern, style]) => all.replace(pattern, (part) => styleText(style, part)), plain)
      : plain;
  stream.write(`${styled}\n`);
}

const CLEAR_LINE = "\r\u001b[K";

/** One line on stderr that each message replaces. Off a terminal there is none. */
export function createProgressLine(): { show(message: string): void; clear(): void } {
  const { stderr } = process;
  let isShown = false;
  return {
    show(message) {
      if (!stderr.isTTY) return;
      isShown = true;
      stderr.write(`${CLEAR_LINE}${message.replace(CONTROLS, "").slice(0, (stderr.columns || 80) - 1)}`);
    },
    clear() {
      if (isShown) stderr.write(CLEAR_LINE);
    },
  };
}
