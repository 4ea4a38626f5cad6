import { expect, test } from "vitest";
import { fuse, sample, seededRandom, trainInParallel } from "./train/index.ts";
import { vote } from "./vote.ts";

const items = Array.from({ length: 100 }, (_, item) => item);

test("a member draws 80% without replacement, the same for the same seed and stream", () => {
  const drawn = sample(items, seededRandom(7, 1));
  expect(new Set(drawn).size).toBe(80);
  expect(drawn).toHaveLength(80);
  expect(sample(items, seededRandom(7, 1))).toEqual(drawn);
  expect(sample(items, seededRandom(7, 2))).not.toEqual(drawn);
  expect(sample(items, seededRandom(8, 1))).not.toEqual(drawn);
});

test("the majority decides each place", () => {
  const result = [];
  vote(
    [
      [1, 1, 0, 0],
      [1, 0, 1, 0],
      [1, 1, 0, 0],
    ],
    result,
  );
  expect(result).toEqual([1, 1, 0, 0]);
});

test("fusing takes the mean, and refuses members of different sizes", () => {
  expect([
    ...fuse([
      [1, -4],
      [3, 0],
    ]),
  ]).toEqual([2, -2]);
  expect(() => fuse([[1], [1, 2]])).toThrow(/same number/);
});

test("the pool returns results in order, and passes a member's error on", async () => {
  const source = `export default ({ job }) => { if (job < 0) throw new Error("negative"); return job * 2; }`;
  const worker = new URL(`data:text/javascript,${encodeURIComponent(source)}`);
  expect(await trainInParallel(worker, [3, 1, 2])).toEqual([6, 2, 4]);
  await expect(trainInParallel(worker, [1, -1])).rejects.toThrow("negative");
});
