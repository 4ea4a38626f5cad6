import { lookUp } from "@qieci/model-format";
import { pairKey, ROW, TAG, WINDOW } from "./columns.ts";

/**
 * The templates that pair the same two columns at the same distance, wherever in the window. They
 * share one look-up for each word, whose entry holds the weights for every word that sees the pair.
 */
export interface Probe {
  /** Where the two values lie, counted from the start of the first one's row. */
  first: number;
  second: number;
  /** The least and greatest offset of the first value from the word that is scored. */
  leftmost: number;
  rightmost: number;
  seed: number;
  /** For a pair of tags, where its dense table begins in `tagPairs`. Otherwise -1. */
  denseAt: number;
}

/**
 * Both tables lead to an entry in `weights`; entry 0 is empty. A weight's low half says where it
 * is added, counted from the scores of the word `WINDOW` places before the probe's first word.
 *
 *   | count | weight << 16 | words * L + label | weight << 16 | words * L + label | ... | count | ...
 */
export interface CompiledFeatures {
  labelCount: number;
  tagCount: number;
  probes: readonly Probe[];
  keys: Int32Array;
  tagPairs: Int32Array;
  weights: Int32Array;
}

/** Scores have room for this many words on either side, so that adding needs no test of bounds. */
export const SCORE_MARGIN: number = 2 * WINDOW;

/** Scores every label of `count` words, whose rows begin at `rowsAt`. */
export function scoreWords(
  { labelCount, tagCount, probes, keys, tagPairs, weights }: CompiledFeatures,
  rows: Int32Array,
  rowsAt: number,
  count: number,
  scores: Int32Array,
): void {
  scores.fill(0, 0, (count + 2 * SCORE_MARGIN) * labelCount);
  for (const { first, second, leftmost, rightmost, seed, denseAt } of probes) {
    for (let word = leftmost; word < count + rightmost; word++) {
      const row = rowsAt + word * ROW;
      const entry =
        denseAt < 0
          ? lookUp(keys, pairKey(seed, rows[row + first], rows[row + second]))
          : tagPairs[denseAt + rows[row + TAG] * tagCount + rows[row + second]];
      const base = (word + SCORE_MARGIN - WINDOW) * labelCount;
      for (let at = entry + weights[entry]; at > entry; at--) {
        const weight = weights[at];
        scores[base + (weight & 0xffff)] += weight >> 16;
      }
    }
  }
}
