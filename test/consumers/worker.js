import assert from "node:assert/strict";
import { createApp } from "@qieci/worker";

const response = await createApp().request("/openapi.json", {}, {});
assert.match(await response.text(), /\/v1\/segment/);
