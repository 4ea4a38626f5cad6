import { compile } from "./compile.ts";
import { learnWeights, type MemberOptions } from "./perceptron.ts";
import type { TrainingSet } from "./training-set.ts";

/**
 * Trains one model, or one member of a bag.
 *
 * @example
 * const bytes = trainSegmenter(prepareTraining({ sentences: [["我", "喜欢", "读书"]] }));
 */
export function trainSegmenter(set: TrainingSet, options: MemberOptions = {}): Uint8Array {
  return compile(learnWeights(set, options), set.settings.mostGrams);
}
