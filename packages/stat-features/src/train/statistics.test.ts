import fc from "fast-check";
import { expect, test } from "vitest";
import { mutualInformation } from "../mutual-information.ts";
import { mergeLexicons, SOURCES } from "./lexicon.ts";
import { collectStatistics } from "./statistics.ts";

function figuresOf({ trie, counts, leftVariety, rightVariety }, gram) {
  let node = trie.child(0, gram.charCodeAt(0));
  for (const character of gram.slice(1)) node &&= trie.child(node, character.charCodeAt(0));
  return [counts[node], leftVariety[node], rightVariety[node]];
}

test("variety counts distinct neighbours, and each edge anew", async () => {
  const lines = ["我喝奶茶了", "他喝奶茶吗", "奶茶，奶茶了"];
  const statistics = await collectStatistics(() => lines, { mostGrams: 1000 });
  expect(figuresOf(statistics, "奶茶")).toEqual([4, 3, 3]);
  expect(figuresOf(statistics, "喝奶")).toEqual([0, 0, 0]);
  expect(statistics.total).toBe(15);
});

test("counts equal those of a plain search", async () => {
  const line = fc.string({ unit: fc.constantFrom(..."天地人，"), maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(fc.array(line), async (lines) => {
      const statistics = await collectStatistics(() => lines, { minCount: 1, mostGrams: 1000 });
      for (const gram of ["天", "天地", "人人人", "天地人天"]) {
        const found = lines.join("\n").match(new RegExp(`(?=${gram})`, "g")) ?? [];
        expect(figuresOf(statistics, gram)[0]).toBe(found.length);
      }
    }),
    { numRuns: 20 },
  );
});

test("past the bound on memory, the frequent n-grams stay", async () => {
  const rare = Array.from({ length: 3000 }, (_, at) =>
    String.fromCharCode(0x6000 + at, 0x7000 + at),
  );
  const lines = [...rare, ...Array(50).fill("你好")];
  const statistics = await collectStatistics(() => lines, { minCount: 1, mostGrams: 500 });
  expect(statistics.trie.size).toBeLessThanOrEqual(1000);
  expect(figuresOf(statistics, "你好")[0]).toBe(50);
});

test("mutual information is zero at chance", () => {
  expect(mutualInformation(1, 10, 10, 100)).toBe(0);
  expect(mutualInformation(10, 10, 10, 100)).toBeCloseTo(Math.log(10));
});

test("only a tagged lexicon gives a band", () => {
  const merged = mergeLexicons([
    [{ word: "苹果", count: 700, tag: "n" }],
    [
      { word: "苹果", count: 1e6 },
      { word: "沙拉", count: 1e6 },
    ],
  ]);
  expect(merged.get("苹果")).toEqual({
    band: 5,
    tag: "n",
    sources: SOURCES.tagged | SOURCES.counted,
  });
  expect(merged.get("沙拉")).toEqual({ band: 1, sources: SOURCES.counted });
});
