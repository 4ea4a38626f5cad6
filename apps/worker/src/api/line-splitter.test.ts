import fc from "fast-check";
import { expect, it } from "vitest";
import { LineSplitter } from "./line-splitter.ts";

const LIMIT = 6;

it("gives the same lines wherever the chunks end, and drops those over the limit", () => {
  const texts = fc.string({ unit: fc.constantFrom("a", "中", "\r", "\n"), maxLength: 30 });
  fc.assert(
    fc.property(texts, fc.array(fc.nat(5)), (text, sizes) => {
      const bytes = Buffer.from(text);
      const splitter = new LineSplitter(LIMIT);
      let at = 0;
      const lines = [...sizes, bytes.length].flatMap((size) => {
        at += size;
        return [...splitter.push(bytes.subarray(at - size, at))];
      });
      const expected = text.split(/\r\n?|\n/).map((line, index) => ({
        number: index + 1,
        bytes: Buffer.byteLength(line) <= LIMIT ? new TextEncoder().encode(line) : undefined,
      }));
      expect([...lines, splitter.take()]).toEqual(expected);
    }),
  );
});
