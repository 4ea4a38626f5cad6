import fc from "fast-check";
import { expect, test } from "vitest";
import { SENTENCES, tinyModel } from "../test/tiny.ts";
import { Segmenter } from "./segmenter.ts";

const segmenter = new Segmenter(tinyModel);
const BLANKS = /[\s\u0085\u200b]/g;
const PIECES = [
  ..."我喜欢北京，。 \n\r\u200b\ufeffaZ19０.@#[]:/-+%'·…ラ한я𬭊😂🇨🇳🏽❤",
  ..."\u200d\ufe0f\u20e3\u0301\u0600\u{e0100}",
  ...["\ud83d", "\ude02", "http://", "a.com", "www.", "v1.2"],
];
const messy = fc.oneof(
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40, size: "max" }),
  fc.string({ unit: "binary" }),
  fc.string({ unit: "grapheme" }),
);
const rangesOf = (text) => {
  const { starts, ends, count } = segmenter.spans(text);
  return Array.from({ length: count }, (_, at) => [starts[at], ends[at]]);
};

test("it learns its corpus, in either script", () => {
  for (const words of SENTENCES) expect(segmenter.cut(words.join(""))).toEqual(words);
  expect(segmenter.cut("我們明天去北京看電影")).toEqual([
    "我們",
    "明天",
    "去",
    "北京",
    "看",
    "電影",
  ]);
});

test("words cover all but the white space of any string, at true offsets", () => {
  fc.assert(
    fc.property(messy, (text) => {
      const words = segmenter.cut(text);
      expect(rangesOf(text).map(([start, end]) => text.slice(start, end))).toEqual(words);
      expect(words.join("")).toBe(text.replace(BLANKS, ""));
      expect(words).not.toContain("");
    }),
    { numRuns: 3000 },
  );
});

test("no word ends inside a grapheme, but at white space", () => {
  const graphemes = new Intl.Segmenter();
  fc.assert(
    fc.property(messy, (text) => {
      const edges = new Set([...graphemes.segment(text)].map(({ index }) => index));
      const inside = rangesOf(text).filter(
        ([start]) => !edges.has(start) && !text[start - 1].match(BLANKS),
      );
      expect(inside).toEqual([]);
    }),
    { numRuns: 3000 },
  );
});

test("a long text is cut as its lines are", () => {
  const lines = Array.from({ length: 2000 }, (_, at) =>
    SENTENCES[at % 9].slice(at % 4, 9 - (at % 5)).join(""),
  );
  expect(segmenter.cut(lines.join("\n"))).toEqual(lines.flatMap((line) => segmenter.cut(line)));
});

test("a text with no pause is not cut inside a word where a block fills", () => {
  const words = Array(2000).fill(["我们", "明天", "去", "北京"]).flat();
  expect(segmenter.cut(words.join(""))).toEqual(words);
});

test.each([
  "哈",
  "a",
  "1.",
  "a-",
  "a@",
  "@",
  "[",
  "😂\u200d",
  "\u0301",
  "\u0600",
  "http://",
  "(",
  "1,",
  "a+",
])("a long repetition of %j loses nothing", (piece) => {
  const text = piece.repeat(100_000);
  expect(segmenter.cut(text).join("") === text).toBe(true);
});

test("short words that differ by a null character stay apart", () => {
  const own = segmenter.withDictionary(["我\0", "\0\0"]);
  expect(own.cut("我 我\0 \0 \0\0")).toEqual(["我", "我\0", "\0", "\0\0"]);
});

test("it gives a lexicon word's band, and a word's kind", () => {
  expect(["喜欢", "喜歡", "电影", "北京"].map((word) => segmenter.wordBand(word, 0, 2))).toEqual([
    5, 5, 3, 0,
  ]);
  expect(["北京", "3.5", "3万", "……", "Wi-Fi", ""].map((word) => segmenter.kindOf(word))).toEqual([
    "word",
    "number",
    "number",
    "punctuation",
    "latin",
    "word",
  ]);
});
