import { type Folding, openTaught, unpackFolding } from "@qieci/core";
import { type Progress, seededRandom } from "@qieci/core/train";
import { MOST_TEMPLATES } from "../features.ts";
import { findCandidates, packCandidates } from "./candidates.ts";
import { compile } from "./compile.ts";
import { encodeCorpus, type LabelledSentence } from "./corpus.ts";
import { place, type Template } from "./kernel.ts";
import { LinearModel } from "./linear-model.ts";
import { type SvmSettings, trainSvm } from "./svm.ts";
import { DEFAULT_TEMPLATES } from "./templates.ts";

export interface LabellerOptions extends Partial<SvmSettings> {
  templates?: readonly Template[];
  /** Features seen fewer times are not learned. */
  minCount?: number;
  /** Weights smaller than this many margins are cleared. */
  prune?: number;
  /** The model holds 2 to this power weights, a byte each. By default it follows the corpus's size. */
  tableBits?: number;
  /** A word may take only the labels that more than this share of its sightings, or its tag's, have. */
  candidateShare?: number;
  /** How far, in margins, a range may end behind the best that ends there before the search drops it. */
  beam?: number;
  /** Applied to words in training, and stored for labelling. */
  folding?: Folding;
  seed?: number;
  progress?: Progress;
}

/** In words. */
const SMALL_CORPUS = 20_000;
const LARGE_CORPUS = 100_000;
const LARGE_CORPUS_COST = 0.004;
export const DEFAULT_EPOCHS = 10;
export const DEFAULT_BEAM = 2.5;
export const DEFAULT_CANDIDATE_SHARE = 0.0005;
export const FEWEST_TABLE_BITS = 16;
export const MOST_TABLE_BITS = 26;
const USUAL_TABLE_BITS = 22;

/** Learns to find the sentences' ranges, and returns the bytes that `Labeller` opens. */
export function trainLabeller(
  sentences: readonly LabelledSentence[],
  options: LabellerOptions = {},
): Uint8Array {
  const wordCount = sentences.reduce((sum, { words }) => sum + words.length, 0);
  const {
    templates = DEFAULT_TEMPLATES,
    // A small corpus has few constraints to push against the penalty on weights, so each counts more.
    cost = LARGE_CORPUS_COST * Math.sqrt(Math.max(1, LARGE_CORPUS / wordCount)),
    epochs = DEFAULT_EPOCHS,
    minCount = wordCount < SMALL_CORPUS ? 1 : 2,
    prune = 0,
    candidateShare = DEFAULT_CANDIDATE_SHARE,
    tableBits = tableBitsFor(wordCount, templates.length),
    beam = DEFAULT_BEAM,
    folding = unpackFolding(),
    seed = 1,
    progress = () => {},
  } = options;
  checkPositive({ cost, epochs, minCount, beam });
  if (
    !Number.isInteger(tableBits) ||
    tableBits < FEWEST_TABLE_BITS ||
    tableBits > MOST_TABLE_BITS
  ) {
    throw new RangeError(
      `The tableBits must be a whole number from ${FEWEST_TABLE_BITS} to ${MOST_TABLE_BITS}, not ${tableBits}.`,
    );
  }
  if (templates.length > MOST_TEMPLATES) {
    throw new RangeError(
      `A model holds up to ${MOST_TEMPLATES} templates, not ${templates.length}.`,
    );
  }
  const corpus = encodeCorpus(sentences, folding);
  const model = new LinearModel(corpus, {
    templates: templates.map(place),
    candidates: packCandidates(findCandidates(corpus, candidateShare)),
    size: 2 ** tableBits,
    minCount,
    pace: 1,
  });
  trainSvm(model, { cost, epochs }, seededRandom(seed), progress);
  return compile(model, { folding, prune, beam, taught: openTaught() });
}

/** About one weight for each feature of each word. */
export function tableBitsFor(wordCount: number, templateCount: number): number {
  const bits = Math.ceil(Math.log2(wordCount * templateCount));
  return Math.max(FEWEST_TABLE_BITS, Math.min(USUAL_TABLE_BITS, bits));
}

export function checkPositive(settings: Record<string, number>): void {
  for (const [name, value] of Object.entries(settings)) {
    if (!(value > 0)) throw new RangeError(`The ${name} must be above 0, not ${value}.`);
  }
}
