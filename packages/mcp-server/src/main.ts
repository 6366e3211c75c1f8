import { main } from "./terminal/program.js";

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => {});
main(process.argv.slice(2)).then(() => {
  // A download that nobody waits for any more must not keep the process alive.
  process.stdout.write("", () => process.stderr.write("", () => process.exit()));
});
