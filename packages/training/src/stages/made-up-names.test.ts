import { seededRandom } from "@qieci/core/train";
import { expect, test } from "vitest";
import { madeUpForeigners } from "./made-up-names.ts";

test("foreigners mix the parts of dotted names, and some get an initial", () => {
  const names = madeUpForeigners(["约翰·史密斯", "李明", "玛丽·居里"], seededRandom(1));
  expect(new Set(names.map((name) => name.replace(/·[A-Z]·/, "·")))).toEqual(
    new Set(["约翰·史密斯", "约翰·居里", "玛丽·史密斯", "玛丽·居里"]),
  );
  expect(new Set(names.map((name) => name.split("·").length))).toEqual(new Set([2, 3]));
});

test("a corpus with no dotted name gives no foreigners", () => {
  expect(madeUpForeigners(["李明"], seededRandom(1))).toEqual([]);
});
