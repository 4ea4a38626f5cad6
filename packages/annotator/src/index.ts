export { UNIVERSAL_POS, type UniversalPos } from "@qieci/hmm-tagger";
export { type ModelBytes, ModelError } from "@qieci/model-format";
export {
  type DictionaryEntry,
  TOKEN_KINDS,
  type TokenKind,
  type TokenSpans,
} from "@qieci/segmenter-core";
export { createAnnotator } from "./annotator.ts";
export * from "./meanings.ts";
export {
  DictionaryError,
  type DictionaryLine,
  parseDictionary,
  parseDictionaryLine,
} from "./parse-dictionary.ts";
export {
  MissingStageError,
  type ModelSources,
  STAGES,
  type Stage,
  type StageSource,
} from "./stages.ts";
export type * from "./types.ts";
