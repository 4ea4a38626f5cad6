import fc from "fast-check";
import { expect, test } from "vitest";
import { newBytes } from "./bytes.ts";

test("each array starts as zeros, and no other writes to it", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(6000), { maxLength: 20, size: "max" }), (lengths) => {
      const arrays = lengths.map((length, at) => {
        const bytes = newBytes(length);
        expect([bytes.length, bytes.some(Boolean)]).toEqual([length, false]);
        return bytes.fill(at + 1);
      });
      expect(arrays.every((bytes, at) => bytes.every((byte) => byte === at + 1))).toBe(true);
    }),
    { numRuns: 30 },
  );
});
