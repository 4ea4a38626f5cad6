import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { Tagger } from "@qieci/hmm-tagger";
import { trainTagger } from "@qieci/hmm-tagger/train";

assert(!readdirSync("node_modules", { recursive: true }).join().includes("segmenter-core"));
const bytes = trainTagger([
  { words: ["the", "dogs", "bark"], tags: ["DT", "NN", "VB"] },
  { words: ["the", "bark", "peels"], tags: ["DT", "NN", "VB"] },
]);
assert.deepEqual(new Tagger(bytes).tag(["the", "bark", "bark"]), ["DT", "NN", "VB"]);
