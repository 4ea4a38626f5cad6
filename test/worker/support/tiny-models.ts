import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAnnotator } from "@qieci/annotator";
import { trainTagger } from "@qieci/hmm-tagger/train";
import { prepareTraining, trainSegmenter } from "@qieci/segmenter-core/train";
import { trainLabeller } from "@qieci/svm-chunker/train";
import { afterAll } from "vitest";

export const TEXT = "南京市长江大桥";

export const scratch = mkdtempSync(join(tmpdir(), "qieci-test-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export function writeModelFolder(name, stages) {
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  for (const [stage, bytes] of Object.entries(stages)) {
    writeFileSync(join(folder, `${stage}.qcm`), bytes);
  }
  return folder;
}

/** Each stage of each such model has labels of its own, so an answer that mixes two shows it. */
export function tinyModel(name, words) {
  const tags = words.map((_, index) => `${name}${index}`);
  const labeller = (type) =>
    trainLabeller(Array(10).fill({ words, tags, ranges: [{ start: 0, end: 2, type }] }));
  const sentences = Array(10).fill(words);
  const stages = {
    segmenter: trainSegmenter(prepareTraining({ sentences }, { wordTableBits: 10 })),
    tagger: trainTagger(Array(10).fill({ words, tags })),
    chunker: labeller(`${name}-chunk`),
    entities: labeller(`${name}-entity`),
  };
  return { stages, folder: writeModelFolder(name, stages), zh: createAnnotator(stages) };
}

export const bridge = tinyModel("bridge", ["南京市", "长江", "大桥"]);
export const mayor = tinyModel("mayor", ["南京", "市长", "江大桥"]);
