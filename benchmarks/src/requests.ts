// Are built requests right, and are right requests accepted? Every figure is deterministic, so the run with
// `--check` is the same as the one without.
import { checkGitHubExamples } from "./requests/github-examples.js";
import { checkAgainstPrism } from "./requests/prism-acceptance.js";

await checkGitHubExamples();
await checkAgainstPrism();
