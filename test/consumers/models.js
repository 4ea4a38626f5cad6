import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { SHIPPED_MODELS, shippedModelUrl } from "@qieci/models";

for (const name of SHIPPED_MODELS) {
  const files = readdirSync(shippedModelUrl(name));
  assert(files.includes("segmenter.qcm"), `${name} has no segmenter`);
}
