import { type Guesser, guessReadings, MOST_GUESSES } from "./unknown-words.ts";
import { FEATURE_COUNT, type Vocabulary, wordFeatures } from "./word-features.ts";

const SLOTS = 4096;
/** | key | how many readings | readings... | */
const FIRST_READING = 2;
const SLOT_SIZE = FIRST_READING + MOST_GUESSES;

const features = new Int32Array(FEATURE_COUNT);

/**
 * Remembers the latest guesses, since a guess costs as much as ten known words and a text repeats
 * its names. A guess depends only on the folded word, so what is remembered never changes a result.
 */
export class GuessCache {
  readonly #slots = new Int32Array(SLOTS * SLOT_SIZE);
  readonly #vocabulary: Vocabulary;
  readonly #guesser: Guesser;

  constructor(vocabulary: Vocabulary, guesser: Guesser) {
    this.#vocabulary = vocabulary;
    this.#guesser = guesser;
  }

  /** Writes the word's readings to `readings` from `used` on, and returns their end. */
  read(
    text: string,
    start: number,
    end: number,
    key: number,
    readings: Int32Array,
    used: number,
  ): number {
    const slots = this.#slots;
    const slot = (key & (SLOTS - 1)) * SLOT_SIZE;
    const first = slot + FIRST_READING;
    if (slots[slot] !== key || slots[slot + 1] === 0) {
      wordFeatures(this.#vocabulary, text, start, end, key, features);
      slots[slot] = key;
      slots[slot + 1] = guessReadings(this.#guesser, features, slots, first) - first;
    }
    const count = slots[slot + 1];
    for (let at = 0; at < count; at++) readings[used + at] = slots[first + at];
    return used + count;
  }
}
