import { median } from "../figures.ts";

export type Work = (text: string) => unknown;

/**
 * Runs the contenders in turn over the same texts, round after round, so that a change in the
 * machine's speed falls on all alike. Returns each one's median time in milliseconds.
 */
export function interleave(
  contenders: readonly Work[],
  texts: readonly string[],
  rounds: number,
): number[] {
  const times = contenders.map((): number[] => []);
  // Round 0 only warms up.
  for (let round = 0; round <= rounds; round++) {
    contenders.forEach((work, contender) => {
      const start = performance.now();
      for (const text of texts) work(text);
      if (round > 0) times[contender].push(performance.now() - start);
    });
  }
  return times.map(median);
}

/** `interleave`, in million characters a second. */
export function speeds(
  contenders: readonly Work[],
  texts: readonly string[],
  rounds: number,
): number[] {
  const characters = texts.reduce((sum, { length }) => sum + length, 0);
  return interleave(contenders, texts, rounds).map((time) => characters / time / 1000);
}
