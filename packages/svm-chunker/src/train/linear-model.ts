import { FIRST_TAG, ROW, TAG } from "../columns.ts";
import { OUTSIDE_ID, parseLabel } from "../labels.ts";
import type { Transitions } from "../viterbi.ts";
import type { EncodedCorpus } from "./corpus.ts";
import { type FeatureIndex, RARE } from "./features.ts";
import { PAIR_SQUARED, SINGLE_SQUARED } from "./kernel.ts";

/** The margin that one wrong label asks for. It is large so that weights round to whole numbers. */
export const UNIT = 1024;

/** The fixed weight of a pair of labels that spells no range, such as B-NP before O. */
const ILL_FORMED = -30 * UNIT;

/**
 * The weights in training, as one vector:
 *
 *   | a row of L for each feature | bigrams | trigrams | byTag |
 */
export class LinearModel {
  readonly corpus: EncodedCorpus;
  readonly features: FeatureIndex;
  readonly weights: Float32Array;
  readonly transitions: Transitions;
  readonly #bigramsAt: number;
  readonly #trigramsAt: number;
  readonly #byTagAt: number;

  constructor(corpus: EncodedCorpus, features: FeatureIndex, candidates: Uint8Array) {
    const labelCount = corpus.labels.length;
    this.corpus = corpus;
    this.features = features;
    this.#bigramsAt = features.count * labelCount;
    this.#trigramsAt = this.#bigramsAt + labelCount ** 2;
    this.#byTagAt = this.#trigramsAt + labelCount ** 3;
    const byTagLength = (FIRST_TAG + corpus.tags.length) * 2 * labelCount ** 2;
    this.weights = new Float32Array(this.#byTagAt + byTagLength);
    this.transitions = {
      labelCount,
      bigrams: this.weights.subarray(this.#bigramsAt, this.#trigramsAt),
      trigrams: this.weights.subarray(this.#trigramsAt, this.#byTagAt),
      byTag: this.weights.subarray(this.#byTagAt),
      candidates,
    };
    const labels = corpus.labels.map(parseLabel);
    labels.forEach(({ expectsNext, type }, previous) => {
      labels.forEach((next, label) => {
        const fits = expectsNext === next.continuesPrevious && (!expectsNext || type === next.type);
        if (!fits) this.transitions.bigrams[previous * labelCount + label] = ILL_FORMED;
      });
    });
  }

  /** A view of a feature's weight for each label. */
  vectorOf(feature: number): Float32Array {
    const { labelCount } = this.transitions;
    return this.weights.subarray(feature * labelCount, (feature + 1) * labelCount);
  }

  /** The plain form of `Scorer.score`, for the labels that each word may take. */
  scoreWords(start: number, count: number, scores: Int32Array): void {
    const { weights } = this;
    const { labelCount, candidates } = this.transitions;
    const { ofWords, templates } = this.features;
    for (let word = start; word < start + count; word++) {
      const first = this.corpus.rows[word * ROW + TAG] * (labelCount + 1) + 1;
      for (let next = first; next < first + candidates[first - 1]; next++) {
        const label = candidates[next];
        let score = 0;
        for (let at = word * templates.length; at < (word + 1) * templates.length; at++) {
          score += weights[ofWords[at] * labelCount + label];
        }
        scores[(word - start) * labelCount + label] = score;
      }
    }
  }

  /**
   * The features of the right labels less those of `rival`, as a list of `index in the weights,
   * signed square of the feature's scale`. An index can occur more than once.
   */
  difference(start: number, rival: Uint8Array, list: number[]): void {
    const gold = this.corpus.gold.subarray(start, start + rival.length);
    list.length = 0;
    let lastWrong = -3;
    for (let index = 0; index <= rival.length; index++) {
      if (gold[index] !== rival[index]) {
        lastWrong = index;
        this.#listWord(start + index, gold[index], rival[index], list);
      }
      if (index - lastWrong > 2) continue;
      this.#listHistory(start, gold, index, 1, list);
      this.#listHistory(start, rival, index, -1, list);
    }
  }

  #listWord(word: number, right: number, wrong: number, list: number[]): void {
    const { ofWords, templates } = this.features;
    for (let template = 0; template < templates.length; template++) {
      const feature = ofWords[word * templates.length + template];
      if (feature === RARE) continue;
      const row = feature * this.transitions.labelCount;
      const { squaredScale } = templates[template];
      list.push(row + right, squaredScale, row + wrong, -squaredScale);
    }
  }

  #listHistory(start: number, path: Uint8Array, index: number, sign: number, list: number[]): void {
    const { labelCount } = this.transitions;
    const square = labelCount * labelCount;
    const labelAt = (at: number): number => (at >= 0 && at < path.length ? path[at] : OUTSIDE_ID);
    const pair = labelAt(index - 1) * labelCount + labelAt(index);
    list.push(this.#bigramsAt + pair, sign * SINGLE_SQUARED);
    if (index === path.length) return;
    list.push(this.#trigramsAt + labelAt(index - 2) * square + pair, sign * PAIR_SQUARED);
    for (let side = 0; side < 2; side++) {
      const tag = this.corpus.rows[(start + index - side) * ROW + TAG];
      list.push(this.#byTagAt + (tag * 2 + side) * square + pair, sign * PAIR_SQUARED);
    }
  }

  /** Whether `rival` spells ranges, so that learning from it leaves the fixed weights alone. */
  isWellFormed(rival: Uint8Array): boolean {
    const { bigrams, labelCount } = this.transitions;
    let previous = OUTSIDE_ID;
    for (const label of [...rival, OUTSIDE_ID]) {
      if (bigrams[previous * labelCount + label] === ILL_FORMED) return false;
      previous = label;
    }
    return true;
  }
}
