import { mix } from "@qieci/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { listChoices, typeOfChoice, wordOfChoice } from "./choices.ts";
import { ROW, rows, TAG, WINDOW } from "./columns.ts";
import { cellOf, compileTemplates, hashProbes, laneOf } from "./features.ts";
import {
  BEGIN,
  END,
  INSIDE,
  labelOf,
  labelsOfTypes,
  PLACES,
  placeOf,
  SINGLE,
  spellRange,
  startsRange,
  typeOf,
} from "./labels.ts";
import { addWeights } from "./scorer.ts";
import { path, search, WIDEST_BEAM } from "./search.ts";
import { packCandidates } from "./train/candidates.ts";
import { place } from "./train/kernel.ts";
import { KERNEL_TEMPLATES } from "./train/templates.ts";

const TYPES = 4;
// The last tag's only label spells no range after most others.
const BY_TAG = [
  [0],
  [...labelsOfTypes([0, 1]), labelOf(2, SINGLE), labelOf(3, SINGLE)],
  [SINGLE, BEGIN, END].map((at) => labelOf(1, at)),
  [labelOf(2, SINGLE)],
  [labelOf(1, END)],
];
const CELLS = 2 ** 14;
// Their number is no multiple of eight, so both of the scorer's loops run.
const PLACED = KERNEL_TEMPLATES.map(place);
const templates = compileTemplates(PLACED);

function load(words) {
  rows.fill(0);
  for (const [at, row] of words.entries()) rows.set(row, (WINDOW + at) * ROW);
  hashProbes(templates, words.length);
}

const cellsOf = (word, type) =>
  Array.from(templates.features, (feature) => cellOf(feature, word, laneOf(word, type)) | 0);

const sentences = (tagCount) =>
  fc.array(fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: tagCount })), {
    minLength: 1,
    maxLength: 4,
  });

const spellsRanges = (labels) =>
  [...labels, 0].every((label, at) => {
    const previous = labels[at - 1] ?? 0;
    if (![BEGIN, INSIDE].includes(placeOf(previous))) return startsRange(label);
    return !startsRange(label) && typeOf(label) === typeOf(previous);
  });

function solve(words, seed, beam) {
  const bytes = new Uint8Array(CELLS * PLACES).map((_, at) => mix(seed, at) >> 8);
  const weights = new Int32Array(TYPES ** 2).map((_, at) => mix(seed, ~at) >> 22);
  const candidates = packCandidates({ byTag: BY_TAG, byWord: new Map() });
  load(words);
  addWeights(templates, new Int32Array(bytes.buffer), listChoices(candidates, words.length));
  const found = [];
  for (const choice of path.subarray(search({ typeCount: TYPES, weights }, words.length, beam))) {
    spellRange(found, found.length, wordOfChoice(choice) + 1, typeOfChoice(choice));
  }
  const own = (word, label) =>
    cellsOf(word, typeOf(label)).reduce(
      (sum, cell) => sum + bytes[(cell & (CELLS - 1)) * PLACES + placeOf(label)],
      0,
    );
  const before = (labels, at) =>
    weights[typeOf(labels[at - 1] ?? 0) * TYPES + typeOf(labels[at] ?? 0)];
  const score = (labels) =>
    labels.reduce(
      (sum, label, at) => sum + own(at, label) + (startsRange(label) ? before(labels, at) : 0),
      before(labels, labels.length),
    );
  const allowed = words
    .reduce(
      (all, row) => all.flatMap((labels) => BY_TAG[row[TAG]].map((label) => [...labels, label])),
      [[]],
    )
    .filter(spellsRanges);
  return { found, allowed, score };
}

test("with a wide beam, finds the best score that brute force does", () => {
  fc.assert(
    fc.property(sentences(3), fc.integer(), (words, seed) => {
      const { found, allowed, score } = solve(words, seed, WIDEST_BEAM);
      expect(allowed).toContainEqual(found);
      expect(score(found)).toBe(Math.max(...allowed.map(score)));
    }),
    { numRuns: 100 },
  );
});

test("with no beam, or no labels that fit, still spells ranges of types that the words may take", () => {
  fc.assert(
    fc.property(sentences(4), fc.integer(), (words, seed) => {
      const { found } = solve(words, seed, 0);
      expect([found.length, spellsRanges(found)]).toEqual([words.length, true]);
      words.forEach((row, at) => {
        expect(BY_TAG[row[TAG]].map(typeOf)).toContain(typeOf(found[at]));
      });
    }),
    { numRuns: 60 },
  );
});

test("two features have the same cell just if they have the same template, values and type", () => {
  fc.assert(
    fc.property(sentences(3), (words) => {
      load(words);
      const each = (list) => words.flatMap((_, word) => [0, 1].flatMap((type) => list(word, type)));
      const plain = each((word, type) =>
        PLACED.map((at) => `${type} ${at} ${at.map((it) => rows[(WINDOW + word) * ROW + it])}`),
      );
      const firstLike = (items) => items.map((item) => items.indexOf(item));
      expect(firstLike(each(cellsOf))).toEqual(firstLike(plain));
    }),
    { numRuns: 30 },
  );
});
