import { blobKey } from "@qieci/worker/kv";
import { expect, it } from "vitest";
import { readVersions } from "./namespace.ts";
import { sha256 } from "./release.ts";
import { moveBack } from "./rollback.ts";
import { publish } from "./upload.ts";

async function uploaded(ids) {
  const values = new Map();
  const kv = {
    place: "memory",
    get: async (key) => values.get(key),
    put: async (key, value) => values.set(key, Buffer.from(value)),
  };
  for (const id of ids) {
    const stages = { segmenter: { sha256: sha256(id), bytes: 1, head: "" } };
    const blobs = new Map([[sha256(id), Buffer.from(id)]]);
    await publish(kv, { name: "m", version: { id, uploaded: "", stages }, blobs });
  }
  const history = async () => (await readVersions(kv, "m")).map(({ id }) => id).join("");
  return { kv, history };
}

it("keeps the last ten versions, each once", async () => {
  expect(await (await uploaded("aabca")).history()).toBe("acb");
  expect(await (await uploaded("abcdefghijkl")).history()).toBe("lkjihgfedc");
});

it("goes back a version at a time, past a damaged one, and stops at the first", async () => {
  const { kv, history } = await uploaded("abcd");
  await kv.put(blobKey(sha256("b")), "damaged");
  await moveBack(kv, "m");
  expect(await history()).toBe("cba");
  await moveBack(kv, "m");
  await expect(moveBack(kv, "m")).rejects.toThrow("no intact version before a");
  expect(await history()).toBe("a");
  await expect(moveBack(kv, "other")).rejects.toThrow('no model "other"');
});
