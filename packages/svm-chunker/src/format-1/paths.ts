import { OUTSIDE } from "../labels.ts";

/** A path in a pool begins | score | last label | index of the path that it extends |. */
export const LABEL = 1;
export const BACK = 2;
export const NONE = -0x3fffffff;

/**
 * Writes the labels of `count` words to `best`, from the best of the last word's paths. Those lie in
 * `pool` from `from` up to `to`, and each takes `pathSize` numbers.
 */
export function traceBest(
  pool: Int32Array,
  from: number,
  to: number,
  pathSize: number,
  bigrams: Int32Array | Float32Array,
  labelCount: number,
  count: number,
  best: Uint8Array,
): void {
  let winner = from;
  let winning = NONE;
  for (let path = from; path < to; path += pathSize) {
    const score = pool[path] + bigrams[pool[path + LABEL] * labelCount + OUTSIDE];
    if (score > winning) {
      winning = score;
      winner = path;
    }
  }
  for (let word = count - 1; word >= 0; word--) {
    best[word] = pool[winner + LABEL];
    winner = pool[winner + BACK];
  }
}
