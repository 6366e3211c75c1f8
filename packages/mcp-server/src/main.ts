import * as z from "zod";
import { main } from "./terminal/program.js";

// Compiling a parser for each schema costs a start more than it saves on a few small messages.
z.config({ jitless: true });
// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => {});
main(process.argv.slice(2)).then(() => {
  // A download that nobody waits for any more must not keep the process alive.
  process.stdout.write("", () => process.stderr.write("", () => process.exit()));
});
