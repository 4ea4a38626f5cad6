import { choices, contested, scores, typeOfChoice, wordOfChoice } from "./choices.ts";
import { type CompiledTemplates, cellOf, laneOf } from "./features.ts";
import { BEGIN, END, INSIDE, PLACES, SINGLE } from "./labels.ts";

/**
 * A stored cell holds a byte for each place, which is the weight plus `BIAS`, so that no sum borrows
 * from its neighbour. Every label of a word gains the same by it. Cells are summed as two pairs of 16 bits:
 *
 *   cell  | end | inside | begin | single |     even += cell & PAIR,  odd += (cell >> 8) & PAIR
 */
export const BIAS = 128;
const PAIR = 0x00ff00ff;
/** Each turn of a loop costs V8 as much as two features do. */
const FEATURES_A_PASS = 8;

/** Adds the features' weights to the scores of the `count` contested choices. `cells` has a power of two of them. */
export function addWeights(
  { features }: CompiledTemplates,
  cells: Int32Array,
  count: number,
): void {
  let next = 0;
  for (; next + FEATURES_A_PASS <= features.length; next += FEATURES_A_PASS) {
    addEight(features, next, cells, count);
  }
  for (; next < features.length; next++) addOne(features[next], cells, count);
}

function addOne(feature: number, cells: Int32Array, count: number): void {
  const mask = cells.length - 1;
  for (let next = 0; next < count; next++) {
    const at = contested[next];
    const word = wordOfChoice(choices[at]);
    const lane = laneOf(word, typeOfChoice(choices[at]));
    const cell = cells[cellOf(feature, word, lane) & mask];
    addSums(at, cell & PAIR, (cell >> 8) & PAIR);
  }
}

function addEight(features: Int32Array, first: number, cells: Int32Array, count: number): void {
  const mask = cells.length - 1;
  const feature0 = features[first];
  const feature1 = features[first + 1];
  const feature2 = features[first + 2];
  const feature3 = features[first + 3];
  const feature4 = features[first + 4];
  const feature5 = features[first + 5];
  const feature6 = features[first + 6];
  const feature7 = features[first + 7];
  for (let next = 0; next < count; next++) {
    const at = contested[next];
    const word = wordOfChoice(choices[at]);
    const lane = laneOf(word, typeOfChoice(choices[at]));
    const a = cells[cellOf(feature0, word, lane) & mask];
    const b = cells[cellOf(feature1, word, lane) & mask];
    const c = cells[cellOf(feature2, word, lane) & mask];
    const d = cells[cellOf(feature3, word, lane) & mask];
    const e = cells[cellOf(feature4, word, lane) & mask];
    const f = cells[cellOf(feature5, word, lane) & mask];
    const g = cells[cellOf(feature6, word, lane) & mask];
    const h = cells[cellOf(feature7, word, lane) & mask];
    addSums(
      at,
      sumPairs(a, b, c, d) + sumPairs(e, f, g, h),
      sumPairs(a >> 8, b >> 8, c >> 8, d >> 8) + sumPairs(e >> 8, f >> 8, g >> 8, h >> 8),
    );
  }
}

function sumPairs(a: number, b: number, c: number, d: number): number {
  return (a & PAIR) + (b & PAIR) + (c & PAIR) + (d & PAIR);
}

function addSums(choice: number, even: number, odd: number): void {
  const at = (choice * PLACES) | 0;
  scores[at | SINGLE] += even & 0xffff;
  scores[at | BEGIN] += odd & 0xffff;
  scores[at | INSIDE] += even >> 16;
  scores[at | END] += odd >> 16;
}
