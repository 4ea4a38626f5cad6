import type { ModelBytes } from "@qieci/model-format";
import type { Progress } from "@qieci/model-format/train";
import type { LexiconEntry } from "@qieci/stat-features/train";
import type { Sentence } from "../corpus/sentence.ts";

/** What the training of any one stage is given, whether by options or by a recipe. */
export interface StageInputs {
  /** One list of sentences for each corpus file. */
  corpora: Sentence[][];
  /** One list of entries for each lexicon file. */
  lexicons: LexiconEntry[][];
  /** Streams the lines of the unlabelled files, afresh on each call. */
  background: () => AsyncIterable<string>;
  /** The stages that the model already has. */
  model: Partial<Record<"segmenter" | "tagger" | "chunker" | "entities", ModelBytes>>;
  seed: number;
  progress: Progress;
}
