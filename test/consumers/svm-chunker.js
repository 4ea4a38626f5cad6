import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { Labeller } from "@qieci/svm-chunker";
import { trainLabeller } from "@qieci/svm-chunker/train";

assert(!readdirSync("node_modules", { recursive: true }).join().includes("segmenter-core"));
const tags = ["DT", "NN", "VBD"];
const ranges = [
  { start: 0, end: 2, type: "NP" },
  { start: 2, end: 3, type: "VP" },
];
const bytes = trainLabeller(Array(10).fill({ words: ["the", "cat", "sat"], tags, ranges }));
assert.deepEqual(new Labeller(bytes).label(["a", "dog", "ran"], tags), ranges);
