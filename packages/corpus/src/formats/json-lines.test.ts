import { expect, test } from "vitest";
import { parseCorpus } from "../read-corpus.ts";

const parse = (...values) =>
  parseCorpus(
    values.map((value) => (typeof value === "string" ? value : JSON.stringify(value))),
    "c.jsonl",
  );
const span = (start, end, rest) => ({ start, end, ...rest });
const text = "😀王明 来了";
const tokens = [span(0, 2), span(2, 4), span(5, 6), span(6, 7)];
const person = span(2, 4, { type: "PER" });

test("keeps the layers, in order, and drops other fields and blank texts", () => {
  const written = tokens.map((token) => ({ ...token, text: text.slice(token.start, token.end) }));
  expect(
    parse(
      { id: 7, label: ["good"], text, tokens: written.toReversed(), entities: [person] },
      "",
      { text: "", tokens: [] },
      { text, entities: [], entityTypes: ["per"], tokens: null },
    ),
  ).toEqual([
    { text, tokens, entities: [person] },
    { text, entities: [], entityTypes: ["PER"] },
  ]);
});

test("a record that has lost its text is refused, and not dropped", () => {
  expect(() => parse({ text, tokens }, { text: "", tokens })).toThrow(/c\.jsonl:2: token 1/);
  expect(() => parse({ text: "", entities: [person] })).toThrow(/c\.jsonl:1: entity 1/);
});

test("finds words and spans that are given by their text", () => {
  expect(
    parse({
      text,
      words: ["😀", "王明", " ", "来", "了"],
      entities: [{ text: "王明", type: "PER" }],
    }),
  ).toEqual([{ text, tokens, entities: [person] }]);
});

test.each([
  { text, label: [[1, 3, "PER"]] },
  { text, labels: [[1, 4, "PER"]] },
  { data: text, label: [[1, 3, "PER"]] },
  { text, entities: [[1, 3, "PER"]] },
  { text, entities: [{ id: 1, start_offset: 1, end_offset: 3, label: "PER" }], relations: [] },
  { text, annotations: [{ start_offset: 1, end_offset: 3, label: "PER" }] },
  {
    text,
    label: [
      [1, 2, "LOC"],
      [1, 3, "PER"],
      [1, 3, "PER"],
    ],
  },
])("doccano's %j counts code points", (document) => {
  expect(parse(document)).toEqual([{ text, entities: [person] }]);
});

test.each([
  ['{"text": "好"', "expected one whole JSON object on each line"],
  [{ body: "好" }, 'expected an object with a "text" string'],
  [{ text, tokens: tokens.slice(0, 3) }, 'no token covers "了", at offset 6'],
  [{ text, words: ["😀", "李明"] }, 'token 2, "李明", is not in the text after'],
  [{ text, tokens: tokens.with(0, span(0, 2, { tag: "w" })) }, 'token 2 has no "tag"'],
  [{ text, chunks: [] }, '"chunks" are runs of words'],
  [{ text, entities: {} }, "expected a list of each entity"],
  [{ text, entities: [span(2, 4, { label: "PER" })] }, 'entity 1 has no "type"'],
  [{ text, entities: [{ ...person, end: "4" }] }, "entity 1 needs whole numbers"],
  [{ text, entities: [{ ...person, end: 2 }] }, "entity 1, 2 to 2, is empty"],
  [{ text, entities: [{ ...person, end: 9 }] }, "entity 1, 2 to 9, is outside the text"],
  [{ text, entities: [{ ...person, start: 1 }] }, "entity 1, 1 to 4, cuts a character in half"],
  [{ text, entities: [{ ...person, text: "王" }] }, 'entity 1, 2 to 4, covers "王明", but'],
  [{ text, entities: [person, person] }, 'entity 1, "王明", and entity 2, "王明", overlap'],
  [
    { text: "钙和钙", entities: [{ text: "钙", type: "X" }] },
    'entity 1, "钙", is in the text more',
  ],
  [{ text, entityTypes: "PER" }, '"entityTypes" must be a list'],
])("reports %j with its line", (value, message) => {
  expect(() => parse({ text, entities: [person] }, value)).toThrow(`c.jsonl:2: ${message}`);
});

test.each([
  [{ label: ["positive"] }, "span 1 is not [start, end"],
  [{ annotations: [{ start_offset: 1, end_offset: 3, label: 7 }] }, "span 1 has no name"],
  [{ label: [[5, 7, "X"]] }, "span 1, 5 to 7, is not within the text's 6 characters"],
  [
    {
      label: [
        [0, 2, "X"],
        [1, 3, "Y"],
      ],
    },
    "overlap",
  ],
  [
    {
      label: [
        [1, 3, "X"],
        [1, 3, "Y"],
      ],
    },
    "overlap",
  ],
])("reports doccano's %j", (spans, message) => {
  expect(() => parse({ text, ...spans })).toThrow(message);
});
