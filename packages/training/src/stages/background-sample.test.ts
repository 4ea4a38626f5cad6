import { expect, test } from "vitest";
import { sampleBackground } from "./background-sample.ts";

const sample = (lines, wanted) =>
  sampleBackground(
    {
      seed: 1,
      async *background() {
        yield* lines;
      },
    },
    wanted,
  );

test("tells having no text from having drawn none of it", async () => {
  expect(await sample(["", ""], 10)).toBeUndefined();
  expect(await sample(["一二三"], 0)).toEqual([]);
  expect(await sample(["一二三", "四"], 10)).toEqual(["一二三", "四"]);
});
