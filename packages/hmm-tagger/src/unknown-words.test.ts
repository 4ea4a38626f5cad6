import fc from "fast-check";
import { expect, test } from "vitest";
import { MOST_READINGS } from "./layout.ts";
import { guessCosts, guessReadings, MOST_OPEN_TAGS, ROW_CELLS, rowOf } from "./unknown-words.ts";
import { FEATURE_COUNT } from "./word-features.ts";

const CELLS = 16 + ROW_CELLS;
const sized = (length) => fc.int32Array({ minLength: length, maxLength: length });

test("summing four tags at a time equals summing bytes", () => {
  fc.assert(
    fc.property(sized(CELLS), sized(FEATURE_COUNT), (weights, features) => {
      const bytes = new Uint8Array(weights.buffer);
      const plain = Array.from({ length: MOST_OPEN_TAGS }, (_, tag) =>
        features.reduce((sum, feature) => sum + bytes[rowOf(CELLS, feature) * 4 + tag], 0),
      );
      expect([...guessCosts(weights, features)]).toEqual(plain);
    }),
  );
});

test("offers no more readings than the search holds, even when all tags tie", () => {
  const guesser = {
    weights: new Int32Array(CELLS),
    openTags: new Uint8Array(MOST_OPEN_TAGS).map((_, tag) => tag),
    openTagCosts: new Uint8Array(MOST_OPEN_TAGS),
  };
  const count = guessReadings(guesser, new Int32Array(FEATURE_COUNT), new Int32Array(64), 0);
  expect(count).toBeGreaterThan(0);
  expect(count).toBeLessThanOrEqual(MOST_READINGS);
});
