import assert from "node:assert/strict";
import { mutualInformation } from "@qieci/stat-features";
import { discoverWords } from "@qieci/stat-features/train";

assert.equal(mutualInformation(1, 10, 10, 100), 0);
const lines = ["买盲盒吧", "拆盲盒呢", "送盲盒给", "抽盲盒中", "卖盲盒赚"];
assert.equal((await discoverWords(() => lines))[0].word, "盲盒");
