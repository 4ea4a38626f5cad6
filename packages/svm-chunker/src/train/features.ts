import { pairKey, ROW } from "../columns.ts";
import type { EncodedCorpus } from "./corpus.ts";
import type { PlacedTemplate } from "./kernel.ts";

/** Stands for a feature too rare to learn. Its weights stay zero. */
export const RARE = 0;

export interface FeatureIndex {
  templates: readonly PlacedTemplate[];
  /** For each template, the numbers of its features by `pairKey`. */
  numbers: Map<number, number>[];
  count: number;
  /** `ofWords[word * templates.length + template]` is a feature's number. */
  ofWords: Int32Array;
}

/** Numbers the features that occur at least `minCount` times. */
export function indexFeatures(
  { rows, gold, sentences }: EncodedCorpus,
  templates: readonly PlacedTemplate[],
  minCount: number,
): FeatureIndex {
  const ofWords = new Int32Array(gold.length * templates.length);
  const words = sentences.flatMap(({ start, count }) =>
    Array.from({ length: count }, (_, index) => start + index),
  );
  const keys = new Int32Array(words.length);
  let count = RARE + 1;
  const numbers = templates.map(({ offset, first, second, seed }, template) => {
    words.forEach((word, index) => {
      const row = (word + offset) * ROW;
      keys[index] = pairKey(seed, rows[row + first], rows[row + second]);
    });
    const known = new Map<number, number>();
    const sorted = keys.toSorted();
    for (let at = 0; at < sorted.length; at++) {
      const key = sorted[at];
      if (key !== sorted[at - 1] && key === sorted[at + minCount - 1]) known.set(key, count++);
    }
    words.forEach((word, index) => {
      ofWords[word * templates.length + template] = known.get(keys[index]) ?? RARE;
    });
    return known;
  });
  return { templates, numbers, count, ofWords };
}
