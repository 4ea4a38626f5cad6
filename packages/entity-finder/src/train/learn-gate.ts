import type { Folding } from "@qieci/core";
import { buildKeyTable, type Random, shuffle } from "@qieci/core/train";
import { firsts, lasts, listCandidates, odds } from "../candidates.ts";
import {
  AFTER,
  ALONE,
  BEFORE,
  BEGIN,
  END,
  GATE_FEATURES,
  gateSlots,
  INSIDE,
  listGateFeatures,
  markKnownWords,
  PART_ROW,
  PARTS,
  parts,
  partsOf,
} from "../gate.ts";
import type { KnownNames } from "../known-names.ts";
import type { StoredWeights } from "../stored-finder.ts";
import { SCALE } from "../weight-table.ts";
import { BLOCK } from "../words.ts";
import { type Example, load } from "./examples.ts";
import { FeatureIndex, Weights } from "./weights.ts";

export interface GateOptions {
  folding: Folding;
  /** By fold. */
  known: readonly KnownNames[];
  random: Random;
  base?: StoredWeights;
}

/** More would fit the gate to its own sentences, and leave the next step no wrong runs to learn from. */
const EPOCHS = 2;
const RATE = 0.25;
/** Runs with lower odds add nothing to the gradient. */
const LEAST_ODDS = -8 * SCALE;
const LEAST_GRADIENT = 0.003;
/** Where only some types are marked, an unmarked run may be a name all the same. */
const PARTLY_MARKED_WEIGHT = 0.3;
const NO_NAMES: KnownNames = { table: buildKeyTable(new Map()), flags: new Uint8Array(1) };

/** Logistic regression over every run of words: is it a name? */
export function learnGate(
  examples: readonly Example[],
  { folding, known, random, base }: GateOptions,
): Weights {
  const index = new FeatureIndex(base);
  const described = examples.map((example) => {
    const numbers: number[] = [];
    load(example, folding);
    markKnownWords(known[example.fold], example.spans.count);
    listGateFeatures(example.spans.count);
    index.append(gateSlots, (example.spans.count + 2) * GATE_FEATURES, numbers);
    return { example, numbers: Int32Array.from(numbers) };
  });
  const weights = new Weights(index, PARTS, RATE, base);
  const gradients = new Float32Array(parts.length);
  // The gate learns by its own odds, so no run may pass as a known name.
  markKnownWords(NO_NAMES, BLOCK);

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { example, numbers } of shuffle(described, random)) {
      const { spans, names, marks, weight } = example;
      // The row of word -1 comes first.
      const rows = spans.count + 2;
      for (let row = 0; row < rows; row++) {
        for (let part = 0; part < PARTS; part++) {
          const sum = weights.sum(numbers, row * GATE_FEATURES, (row + 1) * GATE_FEATURES, part);
          parts[row * PART_ROW + part] = Math.round(sum * SCALE);
        }
      }
      gradients.fill(0, 0, rows * PART_ROW);
      // An adapted gate must stay open to the types that the new sentences do not mark.
      const doubt = marks.includes(0) ? (base ? 0 : PARTLY_MARKED_WEIGHT) : 1;
      for (let at = listCandidates(NO_NAMES, spans.count, LEAST_ODDS) - 1; at >= 0; at--) {
        const isName = names.some(({ first, last }) => first === firsts[at] && last === lasts[at]);
        const chance = 1 / (1 + Math.exp(-odds[at] / SCALE));
        addRun(gradients, firsts[at], lasts[at], -chance * (isName ? 1 : doubt));
      }
      for (const { first, last } of names) addRun(gradients, first, last, 1);
      for (let row = 0; row < rows; row++) {
        for (let part = 0; part < PARTS; part++) {
          const gradient = gradients[row * PART_ROW + part];
          if (Math.abs(gradient) < LEAST_GRADIENT) continue;
          weights.step(
            numbers,
            row * GATE_FEATURES,
            (row + 1) * GATE_FEATURES,
            part,
            gradient * weight,
          );
        }
      }
    }
  }
  return weights;
}

function addRun(gradients: Float32Array, first: number, last: number, gradient: number): void {
  gradients[partsOf(first - 1) + BEFORE] += gradient;
  gradients[partsOf(last + 1) + AFTER] += gradient;
  if (first === last) {
    gradients[partsOf(first) + ALONE] += gradient;
    return;
  }
  gradients[partsOf(first) + BEGIN] += gradient;
  gradients[partsOf(last) + END] += gradient;
  for (let word = first + 1; word < last; word++) gradients[partsOf(word) + INSIDE] += gradient;
}
