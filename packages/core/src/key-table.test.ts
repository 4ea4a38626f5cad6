import fc from "fast-check";
import { expect, test } from "vitest";
import { hashWord, unpackFolding } from "./folding.ts";
import { lookUp } from "./key-table.ts";
import { mix } from "./mix.ts";
import { buildKeyTable } from "./train/build-key-table.ts";

test("a key table answers as a Map does", () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.integer(), fc.integer({ min: 1 }))),
      fc.integer(),
      (pairs, other) => {
        const entries = new Map(pairs);
        const table = buildKeyTable(entries);
        for (const key of [...entries.keys(), other])
          expect(lookUp(table, key)).toBe(entries.get(key) ?? 0);
      },
    ),
  );
});

test("a search of a table with no free slot ends", () => {
  expect(lookUp(Int32Array.of(2, 1, 4, 1), 6)).toBe(0);
});

test("words that fold alike share a key", () => {
  const pairs = Uint16Array.from("體体", (character) => character.charCodeAt(0));
  const folding = unpackFolding(pairs);
  expect(hashWord("身體", 0, 2, folding)).toBe(hashWord("的身体", 1, 3, folding));
  for (const word of ["", "身", "身体", "身体好", "身体很好"]) {
    const plain = [...word].reduce((hash, unit) => mix(hash, unit.charCodeAt(0)), 0x51ec1);
    expect(hashWord(word, 0, word.length, folding)).toBe(plain);
  }
  expect(hashWord("身体", 0, 2, folding)).not.toBe(hashWord("体身", 0, 2, folding));
});
