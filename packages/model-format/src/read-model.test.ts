import { expect, test } from "vitest";
import { FORMAT_VERSION, VERSION_AT } from "./layout.ts";
import { readModel } from "./read-model.ts";
import { writeModel } from "./train/write-model.ts";

const sections = {
  odd: Uint8Array.of(1, 2, 3),
  costs: Int16Array.of(-5, 300),
  none: new Float32Array(),
};
const bytes = writeModel("tagger", { tags: ["名"] }, sections);
const faultOf = (source, kind?) => {
  try {
    readModel(source, kind);
  } catch (error) {
    return error.code;
  }
};

test("sections come back as views over the same bytes", () => {
  const model = readModel(bytes, "tagger");
  expect(model.meta).toEqual({ tags: ["名"] });
  expect(Object.fromEntries(model.sections)).toEqual(sections);
  expect(model.section("costs", "i16").buffer).toBe(bytes.buffer);
});

test("opens an ArrayBuffer, and a view at an odd offset", () => {
  const shifted = new Uint8Array(bytes.length + 1);
  shifted.set(bytes, 1);
  for (const source of [bytes.buffer, shifted.subarray(1)]) {
    expect(readModel(source).section("costs", "i16")).toEqual(sections.costs);
  }
});

test("every cut and every flipped bit is refused", () => {
  for (let at = 0; at < bytes.length; at++) {
    expect(faultOf(bytes.slice(0, at))).toBe("truncated");
    for (let bit = 0; bit < 8; bit++) {
      expect(faultOf(bytes.with(at, bytes[at] ^ (1 << bit)))).toBeDefined();
    }
  }
});

test("each fault is named", () => {
  expect(faultOf(new TextEncoder().encode("<html>not found</html>"))).toBe("not_a_model");
  expect(faultOf("segmenter.qcm")).toBe("not_a_model");
  expect(faultOf(bytes, "segmenter")).toBe("wrong_kind");
  expect(faultOf(Uint8Array.of(...bytes, 0, 0, 0, 0))).toBe("corrupt");
  expect(() => readModel(bytes.with(VERSION_AT, FORMAT_VERSION + 1))).toThrow(/Upgrade qieci/);
  expect(() => readModel(bytes).section("costs", "i32")).toThrow(/no i32 section "costs"/);
});
