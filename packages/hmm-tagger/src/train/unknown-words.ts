import { epochsFor, type Random, shuffle } from "@qieci/core/train";
import { COST_SCALE } from "../layout.ts";
import {
  type Guesser,
  guessCosts,
  MOST_OPEN_TAGS,
  ROW_CELLS,
  rowOf,
  TAGS_PER_CELL,
  WEIGHT_BIAS,
} from "../unknown-words.ts";
import { FEATURE_COUNT, type Vocabulary, wordFeatures } from "../word-features.ts";
import { tagCosts } from "./cost.ts";
import { type Counts, commonestFirst, increment, type WordType } from "./counts.ts";

/** As in TnT, rare words stand for those never seen: here, those seen at most this often. */
const RARE = 30;
const EPOCHS = { least: 4, most: 16 };
/** A new guesser reads a small corpus until it has seen about this many words. */
const ENOUGH_WORDS = 8000;
const LEARNING_RATE = 0.15;
const DAMPING = 0.3;
const DROPOUT = 0.25;
/** A smaller chance, or error in one, is not worth its time. */
const LEAST_ERROR = 0.002;
const MOST_PLACES = 2 ** 17;
const PLACES_PER_WORD = 8;

function featuresOf({ text, key }: WordType, vocabulary: Vocabulary): Int32Array {
  const features = new Int32Array(FEATURE_COUNT);
  wordFeatures(vocabulary, text, 0, text.length, key, features);
  return features;
}

/** Makes a guesser from the rare words. */
export function learnGuesser(
  { types, tagCounts }: Counts,
  vocabulary: Vocabulary,
  random: Random,
): Guesser {
  const fewest = types.reduce((least, { sightings }) => Math.min(least, sightings), Infinity);
  const rare = types.filter(({ sightings }) => sightings <= Math.max(RARE, fewest));
  const openTags = Uint8Array.from(tagsOfTypes(rare).slice(0, MOST_OPEN_TAGS));
  const places = Math.min(
    MOST_PLACES,
    2 ** Math.ceil(Math.log2(rare.length * PLACES_PER_WORD * FEATURE_COUNT)),
  );
  const costs = tagCosts(tagCounts);
  const blank = {
    weights: new Int32Array(
      new Uint8Array((places + ROW_CELLS) * TAGS_PER_CELL).fill(WEIGHT_BIAS).buffer,
    ),
    openTags,
    openTagCosts: openTags.map((tag) => costs[tag]),
  };
  const epochs = epochsFor(rare.length, ENOUGH_WORDS, EPOCHS);
  return fitGuesser(blank, rare, vocabulary, 1, random, epochs);
}

/** The tags of the words, by how many of them take each. */
export function tagsOfTypes(types: readonly WordType[]): number[] {
  const shares = new Map<number, number>();
  for (const { tagCounts, count } of types) {
    for (const [tag, times] of tagCounts) increment(shares, tag, times / count);
  }
  return commonestFirst(shares).map(([tag]) => tag);
}

/**
 * Trains on from `start`, by multinomial logistic regression with AdaGrad. `pace`, from 0 to 1,
 * scales each step.
 */
export function fitGuesser(
  start: Guesser,
  types: readonly WordType[],
  vocabulary: Vocabulary,
  pace: number,
  random: Random,
  epochs: number = EPOCHS.least,
): Guesser {
  const { buffer, byteOffset, byteLength, length: cellCount } = start.weights;
  const openTags = [...start.openTags];
  const storedScale = (1 - DROPOUT) * COST_SCALE;
  const bytes = new Uint8ClampedArray(buffer, byteOffset, byteLength).slice();
  const weights = new Float32Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) weights[at] = (WEIGHT_BIAS - bytes[at]) / storedScale;
  const squares = new Float32Array(weights.length).fill(DAMPING);
  const examples = types.map((type) => ({
    rows: featuresOf(type, vocabulary).map((feature) => rowOf(cellCount, feature) * TAGS_PER_CELL),
    targets: openTags.map((tag) => (type.tagCounts.get(tag) ?? 0) / type.count),
    weight: type.count / type.sightings,
  }));
  const scores = new Float64Array(openTags.length);
  const kept = new Int32Array(FEATURE_COUNT);
  const rate = pace * LEARNING_RATE;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { rows, targets, weight } of shuffle(examples, random)) {
      // A new word has features that training never saw, so no one feature may be relied on.
      let keptCount = 0;
      for (const row of rows) if (random() >= DROPOUT) kept[keptCount++] = row;
      for (let open = 0; open < scores.length; open++) {
        let score = 0;
        for (let at = 0; at < keptCount; at++) score += weights[kept[at] + open];
        scores[open] = score;
      }
      softmax(scores);
      for (let open = 0; open < scores.length; open++) {
        const error = weight * (targets[open] - scores[open]);
        if (Math.abs(error) < LEAST_ERROR) continue;
        for (let at = 0; at < keptCount; at++) {
          const place = kept[at] + open;
          squares[place] += error * error;
          weights[place] += (rate * error) / Math.sqrt(squares[place]);
        }
      }
    }
  }
  for (let at = 0; at < bytes.length; at++) bytes[at] = WEIGHT_BIAS - weights[at] * storedScale;
  return { ...start, weights: new Int32Array(bytes.buffer) };
}

/** The chance of each open tag for a word, by its form alone. */
export function guessChances(
  type: WordType,
  vocabulary: Vocabulary,
  { weights, openTags }: Guesser,
): Map<number, number> {
  const costs = guessCosts(weights, featuresOf(type, vocabulary));
  const chances = softmax(
    new Float64Array(openTags.length).map((_, at) => -costs[at] / COST_SCALE),
  );
  const byTag = new Map<number, number>();
  chances.forEach((chance, open) => {
    if (chance >= LEAST_ERROR) byTag.set(openTags[open], chance);
  });
  return byTag;
}

/** Turns log scores into probabilities, in place. */
function softmax(scores: Float64Array): Float64Array {
  let best = -Infinity;
  for (const score of scores) best = Math.max(best, score);
  let total = 0;
  for (let at = 0; at < scores.length; at++) {
    scores[at] = Math.exp(scores[at] - best);
    total += scores[at];
  }
  for (let at = 0; at < scores.length; at++) scores[at] /= total;
  return scores;
}
