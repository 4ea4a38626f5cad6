import { expect, test } from "vitest";
import { discoverWords } from "./discover.ts";

/** Twenty lines for each string, in which no two neighbours are the same. */
function text(...strings) {
  let next = 0x6c00;
  const noise = () => String.fromCharCode(next++, next++, next++);
  return () => {
    next = 0x6c00;
    return strings.flatMap((each) => Array.from({ length: 20 }, () => noise() + each + noise()));
  };
}

const wordsOf = async (lines, options) =>
  (await discoverWords(lines, options)).map(({ word }) => word).sort();

test("finds a whole word, and none of its fragments", async () => {
  expect(await discoverWords(text("奥密克戎"))).toMatchObject([
    { word: "奥密克戎", count: 20, cohesion: 1, variety: 20 },
  ]);
});

test("leaves out known words, and phrases of known or new words", async () => {
  const lines = text("官方", "回应", "官方回应", "盲盒", "官方盲盒");
  const isKnown = (word) => ["官方", "回应"].includes(word);
  expect(await wordsOf(lines, { isKnown })).toEqual(["盲盒"]);
});

test("a particle or a number's classifier makes no word", async () => {
  const lines = text("盲盒", "盲盒的", "地震", "3级地震", "5级地震");
  expect(await wordsOf(lines)).toEqual(["地震", "盲盒"]);
});

test("a word must be frequent enough", async () => {
  expect(await wordsOf(text("盲盒"), { minCount: 21 })).toEqual([]);
});

test("copies of one line make no word", async () => {
  expect(await wordsOf(() => [...text("盲盒")(), ...Array(50).fill("转发微博")])).toEqual(["盲盒"]);
});
