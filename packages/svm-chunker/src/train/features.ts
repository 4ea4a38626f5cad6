import { pairKey, ROW } from "../columns.ts";
import { type EncodedCorpus, wordsOf } from "./corpus.ts";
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
  const words = wordsOf(sentences);
  const keys = new Int32Array(words.length);
  let count = RARE + 1;
  const numbers = templates.map(({ offset, first, second, seed }, template) => {
    words.forEach((word, index) => {
      const row = (word + offset) * ROW;
      keys[index] = pairKey(seed, rows[row + first], rows[row + second]);
    });
    const sorted = keys.toSorted();
    const frequent = new Set(sorted.filter((key, at) => key === sorted[at + minCount - 1]));
    // Numbering by first sight puts common features first, and so near each other in memory.
    const known = new Map<number, number>();
    keys.forEach((key, index) => {
      if (!frequent.has(key)) return;
      if (!known.has(key)) known.set(key, count++);
      ofWords[words[index] * templates.length + template] = known.get(key) as number;
    });
    return known;
  });
  return { templates, numbers, count, ofWords };
}
