import { unpackFolding } from "@qieci/core";
import { seededRandom } from "@qieci/core/train";
import { expect, test } from "vitest";
import { findCandidates, packCandidates } from "./candidates.ts";
import { encodeCorpus } from "./corpus.ts";
import { Difference } from "./difference.ts";
import { place } from "./kernel.ts";
import { LinearModel, UNIT } from "./linear-model.ts";
import { trainSvm } from "./svm.ts";

// One word, whose label S-X has the one rival O. The two differ in a word feature and in the
// transitions before and after (3 each), on both sides.
// The rival has the transition "O O" twice, which counts 2² times and not 2.
const SQUARED_NORM = 2 * (3 * 3) + 2 * 3;

test.each([0.001, 0.05, 100])("reaches the optimum's margin for cost %d", (cost) => {
  const corpus = encodeCorpus(
    [{ words: ["a"], tags: ["t"], ranges: [{ start: 0, end: 1, type: "X" }] }],
    unpackFolding(),
  );
  const model = new LinearModel(corpus, {
    templates: [place([["word", 0]])],
    candidates: packCandidates(findCandidates(corpus, 0)),
    size: 2 ** 16,
    minCount: 1,
    pace: 1,
  });
  trainSvm(model, { cost, epochs: 3 }, seededRandom(1), () => {});

  // The minimum of ½·m²/norm + cost·(1 - m)².
  const optimum = SQUARED_NORM / (SQUARED_NORM + 1 / (2 * cost));
  const difference = new Difference(model.vector.length);
  model.difference(corpus.sentences[0].start, Uint8Array.of(0), difference);
  expect(difference.dot(model.vector) / UNIT).toBeCloseTo(optimum, 4);
});
