import assert from "node:assert/strict";
import { vote } from "@qieci/bagging";
import { sample, seededRandom } from "@qieci/bagging/train";

const result = new Uint8Array(2);
vote([Uint8Array.of(1, 0), Uint8Array.of(1, 1), Uint8Array.of(0, 0)], result);
assert.deepEqual([...result], [1, 0]);
assert.equal(sample([..."abcde"], seededRandom(1)).length, 4);
