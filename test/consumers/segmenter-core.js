import assert from "node:assert/strict";
import { Segmenter } from "@qieci/segmenter-core";
import { prepareTraining, trainSegmenter } from "@qieci/segmenter-core/train";

const words = ["我们", "爱", "音乐"];
const set = prepareTraining({ sentences: Array(20).fill(words) }, { wordTableBits: 10 });
assert.deepEqual(new Segmenter(trainSegmenter(set)).cut("我们爱音乐"), words);
