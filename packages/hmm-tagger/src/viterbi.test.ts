import fc from "fast-check";
import { expect, test } from "vitest";
import { counts, firsts, readings as packed } from "./lattice.ts";
import { packReading } from "./layout.ts";
import { viterbi } from "./viterbi.ts";

const WIDTH = 5;
const EDGE = { tag: WIDTH - 1, cost: 0, state: WIDTH - 1 };
const STATES = 8;

const tables = fc.record({
  trigrams: fc.uint8Array({ minLength: WIDTH ** 3, maxLength: WIDTH ** 3 }),
  states: fc.int8Array({ minLength: STATES * 2 * WIDTH, maxLength: STATES * 2 * WIDTH }),
});
const reading = fc.record({ tag: fc.nat(WIDTH - 2), cost: fc.nat(255), state: fc.nat(STATES - 1) });
// Words with one reading are common, so that the search's short cuts are tried too.
const word = fc.oneof(
  fc.uniqueArray(reading, { minLength: 1, selector: ({ tag }) => tag }),
  fc.tuple(reading),
);

function pathCost({ trigrams, states }, path) {
  const padded = [EDGE, EDGE, ...path, EDGE];
  return padded.slice(2).reduce((sum, third, at) => {
    const [first, second] = padded.slice(at);
    return (
      sum +
      third.cost +
      trigrams[(first.tag * WIDTH + second.tag) * WIDTH + third.tag] +
      states[third.state * 2 * WIDTH + second.tag] +
      states[second.state * 2 * WIDTH + WIDTH + third.tag]
    );
  }, 0);
}

function decode(model, words, beam) {
  const all = [...words, [EDGE]];
  all.forEach(({ length }, at) => {
    firsts[at] = at > 0 ? firsts[at - 1] + counts[at - 1] : 0;
    counts[at] = length;
  });
  packed.set(all.flat().map(({ tag, cost, state }) => packReading(tag, cost, state)));
  const tagIds = new Uint8Array(words.length + 2).fill(99);
  viterbi({ ...model, width: WIDTH, beam }, all.length, tagIds, 1);
  expect([tagIds[0], tagIds.at(-1)]).toEqual([99, 99]);
  return words.map((readings, at) => readings.find(({ tag }) => tag === tagIds[at + 1]));
}

test("with no beam, finds a path as cheap as brute force does", () => {
  fc.assert(
    fc.property(tables, fc.array(word, { maxLength: 6 }), (model, words) => {
      const paths = words.reduce(
        (built, readings) => built.flatMap((path) => readings.map((next) => [...path, next])),
        [[]],
      );
      const least = Math.min(...paths.map((path) => pathCost(model, path)));
      expect(pathCost(model, decode(model, words, 1e6))).toBe(least);
    }),
    { numRuns: 300 },
  );
});

test("with any beam, gives each word one of its readings", () => {
  fc.assert(
    fc.property(tables, fc.array(word, { maxLength: 40 }), fc.nat(100), (model, words, beam) => {
      expect(decode(model, words, beam)).not.toContain(undefined);
    }),
  );
});

test("the beam drops a reading before the next words could make it the best", () => {
  // Tag 2 is dear after tag 0.
  const trigrams = new Uint8Array(WIDTH ** 3).map((_, at) => (at % WIDTH ** 2 === 2 ? 200 : 0));
  const model = { trigrams, states: new Int8Array(STATES * 2 * WIDTH) };
  const only = (tag) => [{ tag, cost: 0, state: 0 }];
  const words = [[...only(0), { tag: 1, cost: 60, state: 0 }], only(2), only(3)];
  expect([50, 70].map((beam) => decode(model, words, beam)[0].tag)).toEqual([0, 1]);
});

test("lets the last word decide thousands of open choices before it", () => {
  // Changing tag is dear, so the paths of tags 0 and 1 never meet.
  const trigrams = new Uint8Array(WIDTH ** 3).map((_, at) =>
    (at % WIDTH) + (Math.floor(at / WIDTH) % WIDTH) === 1 ? 200 : 0,
  );
  const either = [0, 1].map((tag) => ({ tag, cost: 0, state: 0 }));
  const words = [...Array(4000).fill(either), [either[1]]];
  const path = decode({ trigrams, states: new Int8Array(STATES * 2 * WIDTH) }, words, 50);
  expect(new Set(path)).toEqual(new Set([either[1]]));
});
