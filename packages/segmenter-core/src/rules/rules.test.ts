import fc from "fast-check";
import { expect, test } from "vitest";
import { tinyModel } from "../../test/tiny.ts";
import { Segmenter, TOKEN_KINDS } from "../index.ts";

const segmenter = new Segmenter(tinyModel);
const tokens = (text) => {
  const { starts, ends, kinds, count } = segmenter.spans(text);
  return Array.from({ length: count }, (_, at) => [
    text.slice(starts[at], ends[at]),
    TOKEN_KINDS[kinds[at]],
  ]);
};

const WHOLE = {
  url: [
    "https://example.org/a?b=1&c[]=2#d",
    "HTTP://EXAMPLE.ORG/",
    "www.example.org",
    "t.cn/A6xy",
    "example.com:8080/a",
    "https://example.org/w/A_(b)",
    "ftp://[::1]/x",
  ],
  email: ["first.last+tag@mail.example.org", "42@example.cn"],
  emoticon: ["[捂脸]", "[doge]", "[笑cry]"],
  emoji: ["😂", "👍🏽", "👩‍👩‍👦", "🇯🇵", "❤️", "3️⃣", "#️⃣", "‼️"],
  number: ["7", "3.14", "45.5%", "1,234,567.8", "２０．５％", "3/4", "1.5e-3", "010-12345678"],
  time: ["08:30", "23:59:59", "12：30", "2026-01-02", "2026/1/2"],
  version: ["3.12.1", "v2.0", "1.0.0-rc.1"],
  address: ["198.51.100.7", "198.51.100.7:443", "2001:db8::1", "00:1a:2b:3c:4d:5e"],
  latin: [
    "C++",
    "F#",
    "Vue.js",
    ".NET",
    "e-mail",
    "COVID-19",
    "4K",
    "1.5GB",
    "don't",
    "AT&T",
    "café",
    "Ｗｉ－Ｆｉ",
    "a_b",
  ],
  foreign: ["Москва", "コーヒー", "안녕하세요", "สวัสดี", "مرحبا", "नमस्ते"],
  punctuation: ["……", "——", "⋯⋯"],
  symbol: ["℃", "→"],
};

test.each(Object.entries(WHOLE).flatMap(([kind, texts]) => texts.map((text) => [text, kind])))(
  "%s is one token of the kind %s, alone and between Han characters",
  (text, kind) => {
    expect(tokens(text)).toEqual([[text, kind]]);
    expect(segmenter.cut(`喜欢${text}电影`)).toEqual(["喜欢", text, "电影"]);
  },
);

test.each([
  "(|https://example.org/a|)|.",
  "http://a.example/x|,|http://b.example/y",
  "http://t.cn/x|[哈哈]",
  "http://t.cn/x|/|/|@小溪|:",
  "a@example.org|...",
  "@小溪_7|：",
  "@river|喜欢|电影|。",
  "@甲|@乙",
  "#|电影|#|#|音乐|#",
  "3|-|5",
  "1|，|000",
  "1.2.3|.",
  "1|.|Start",
  "done|.|Next",
  "4G|/|5G",
  "a|[|index|]",
  "[doge]|[doge]",
  "#|iPhone|#",
  "🇯🇵|🇫🇷|😂|😂",
  "喜欢|T恤",
])("cuts %s", (expected) => {
  expect(segmenter.cut(expected.replaceAll("|", "")).join("|")).toBe(expected);
});

test("an unclosed @ does not swallow a sentence", () => {
  expect(tokens("@我们明天去北京看电影他喜欢音乐。")[0]).toEqual(["@", "punctuation"]);
});

test("no word starts or ends with a middle dot", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."喜欢北京他马丁·，3") }), (text) => {
      expect(segmenter.cut(text).filter((word) => /^·+[^·]|[^·]·+$/.test(word))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});
