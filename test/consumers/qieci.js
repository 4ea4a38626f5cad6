import assert from "node:assert/strict";
import { createAnnotator } from "qieci";
import { loadAnnotator, readModelFolder } from "qieci/node";
import { createApp } from "qieci/worker";

for (const model of ["general", "ud", "small"]) {
  const zh = createAnnotator(await readModelFolder(model));
  assert.deepEqual(zh.cut("我们喜欢音乐"), ["我们", "喜欢", "音乐"]);
}
assert.equal((await loadAnnotator()).annotate("我住在北京。").entities[0].text, "北京");
assert.equal((await createApp().request("/openapi.json", {}, {})).status, 200);
