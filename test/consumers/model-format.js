import assert from "node:assert/strict";
import { readModel } from "@qieci/model-format";
import { writeModel } from "@qieci/model-format/train";

const bytes = writeModel("example", {}, { weights: Int8Array.of(3, -1) });
assert.deepEqual([...readModel(bytes, "example").section("weights", "i8")], [3, -1]);
