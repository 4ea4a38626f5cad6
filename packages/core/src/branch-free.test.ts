import fc from "fast-check";
import { expect, test } from "vitest";
import { greater, ifNegative, lesser } from "./branch-free.ts";

test("each gives what its plain form does", () => {
  const number = fc.integer({ min: -(2 ** 30), max: 2 ** 30 - 1 });
  fc.assert(
    fc.property(number, number, fc.integer(), (one, other, any) => {
      expect(greater(one, other)).toBe(Math.max(one, other));
      expect(lesser(one, other)).toBe(Math.min(one, other));
      expect(ifNegative(one, other, any)).toBe(one < 0 ? other : any);
    }),
  );
});
