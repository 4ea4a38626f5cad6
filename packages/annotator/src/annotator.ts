import { MissingStageError, type ModelSources } from "./stages.ts";
import type { Annotator } from "./types.ts";

export function createAnnotator(_sources: ModelSources): Annotator {
  throw new MissingStageError("segmenter");
}
