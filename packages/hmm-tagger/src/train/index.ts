export type { TaggedSentence } from "./counts.ts";
export { type TaggerOptions, trainTagger } from "./train-tagger.ts";
