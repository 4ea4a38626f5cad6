import { COST_SCALE } from "../layout.ts";

/** The stored form of a probability, or of a ratio of two, kept within `least` and `most`. */
export function toCost(probability: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, Math.round(-Math.log(probability) * COST_SCALE)));
}
