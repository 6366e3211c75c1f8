export { createSemanticRanker, type SemanticOptions } from "./semantic-ranker.js";
