import { afterEach, expect, it, vi } from "vitest";
import { LoadQueue } from "./load-queue.ts";

const lifetime = { waitUntil: vi.fn() };
const never = () => new Promise(() => {});

afterEach(() => vi.useRealTimers());

it("runs different loads one at a time, and keeps each request alive for its own", async () => {
  const queue = new LoadQueue();
  const events = [];
  const load = (key) =>
    queue.run(key, lifetime, async () => {
      events.push(`start ${key}`);
      await new Promise((resolve) => setTimeout(resolve));
      events.push(`end ${key}`);
      return key;
    });
  expect(await Promise.all(["a", "b", "a"].map(load))).toEqual(["a", "b", "a"]);
  expect(events).toEqual(["start a", "end a", "start b", "end b"]);
  expect(lifetime.waitUntil).toHaveBeenCalledTimes(2);
});

it("has one waiter take over from a load that never settles", async () => {
  vi.useFakeTimers();
  const queue = new LoadQueue();
  const work = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 100, "model")));
  queue.run("a", lifetime, never);
  const waiters = Promise.all([1, 2, 3].map(() => queue.run("a", lifetime, work)));
  await vi.advanceTimersByTimeAsync(10_100);
  expect(await waiters).toEqual(["model", "model", "model"]);
  expect(work).toHaveBeenCalledOnce();
});
