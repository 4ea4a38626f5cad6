export type { LexiconEntry } from "./lexicon.ts";
