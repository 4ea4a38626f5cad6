import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const qieci = (line = "") => execSync(`npx --no qieci ${line}`, { encoding: "utf8" });

// Both of these start threads, whose entry files a bundle can lose.
writeFileSync("words.txt", "我们 喜欢 音乐\n");
assert.equal(qieci("segment words.txt --threads 2"), "我们 喜欢 音乐\n");
qieci("train segmenter --corpus words.txt --set wordTableBits=10 --out model");
assert.match(qieci("inspect model"), /segmenter\.qcm/);
