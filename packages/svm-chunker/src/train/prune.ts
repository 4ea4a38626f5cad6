import { type LinearModel, UNIT } from "./linear-model.ts";

const LARGEST_BYTE = 127;

/**
 * Clears each feature whose weights differ by less than `prune` margins, and scales all weights to
 * whole numbers that fit a byte. Returns the size of a margin in the new scale.
 */
export function pruneAndRound(model: LinearModel, prune: number): number {
  const { weights, transitions } = model;
  for (let feature = 0; feature < model.features.count; feature++) {
    const vector = model.vectorOf(feature);
    if (Math.max(...vector) - Math.min(...vector) < prune * UNIT) vector.fill(0);
  }
  // Bigrams are stored wider, so they do not set the scale.
  const bigrams = Float32Array.from(transitions.bigrams);
  transitions.bigrams.fill(0);
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1);
  transitions.bigrams.set(bigrams);
  const scale = LARGEST_BYTE / largest;
  for (let at = 0; at < weights.length; at++) weights[at] = Math.round(weights[at] * scale);
  return UNIT * scale;
}
