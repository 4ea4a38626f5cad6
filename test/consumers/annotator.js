import assert from "node:assert/strict";
import { createAnnotator } from "@qieci/annotator";
import { readModelFolder } from "@qieci/annotator/node";

const zh = createAnnotator(await readModelFolder("general"));
assert.deepEqual(zh.cut("我们喜欢音乐"), ["我们", "喜欢", "音乐"]);
