export { UNIVERSAL_POS, type UniversalPos } from "@qieci/hmm-tagger";
export { type ModelBytes, ModelError } from "@qieci/model-format";
export { TOKEN_KINDS, type TokenKind } from "@qieci/segmenter-core";
export { createAnnotator } from "./annotator.ts";
export { DictionaryError, parseDictionary } from "./parse-dictionary.ts";
export {
  MissingStageError,
  type ModelSources,
  STAGES,
  type Stage,
  type StageSource,
} from "./stages.ts";
export type * from "./types.ts";
