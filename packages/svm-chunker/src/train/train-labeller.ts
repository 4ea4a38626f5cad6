import { seededRandom } from "@qieci/bagging/train";
import { type Folding, unpackFolding } from "@qieci/model-format";
import type { Progress } from "@qieci/model-format/train";
import { findCandidates } from "./candidates.ts";
import { compile } from "./compile.ts";
import { encodeCorpus, type LabelledSentence } from "./corpus.ts";
import { indexFeatures } from "./features.ts";
import { place, type Template } from "./kernel.ts";
import { LinearModel, UNIT } from "./linear-model.ts";
import { type SvmSettings, trainSvm } from "./svm.ts";
import { DEFAULT_TEMPLATES } from "./templates.ts";

export interface LabellerOptions extends Partial<SvmSettings> {
  templates?: readonly Template[];
  /** Features seen fewer times are not learned. */
  minCount?: number;
  /** A word may take only the labels that more than this share of its tag's words have. */
  candidateShare?: number;
  /** How far, in margins, a labelling may fall behind the best before the search drops it. */
  beam?: number;
  /** Applied to words in training, and stored for labelling. */
  folding?: Folding;
  seed?: number;
  progress?: Progress;
}

/** Learns to find the sentences' ranges, and returns the bytes that `Labeller` opens. */
export function trainLabeller(
  sentences: readonly LabelledSentence[],
  {
    templates = DEFAULT_TEMPLATES,
    cost = 0.02,
    sparsity = 0.01,
    epochs = 12,
    minCount = 2,
    candidateShare = 0.0005,
    beam = 3,
    folding = unpackFolding(),
    seed = 1,
    progress = () => {},
  }: LabellerOptions = {},
): Uint8Array {
  const corpus = encodeCorpus(sentences, folding);
  const features = indexFeatures(corpus, templates.map(place), minCount);
  const model = new LinearModel(corpus, features, findCandidates(corpus, candidateShare));
  trainSvm(model, { cost, sparsity, epochs }, seededRandom(seed), progress);
  return compile(model, folding, Math.round(beam * UNIT));
}
