import { median } from "../figures.ts";

export type Work = (text: string) => unknown;

/**
 * Runs the contenders in turn over the same texts, round after round, so that a change in the
 * machine's speed falls on all alike. Returns each one's median in million characters a second.
 */
export function interleave(
  contenders: readonly Work[],
  texts: readonly string[],
  rounds: number,
): number[] {
  const characters = texts.reduce((sum, { length }) => sum + length, 0);
  const times = contenders.map((): number[] => []);
  // Round 0 only warms up.
  for (let round = 0; round <= rounds; round++) {
    contenders.forEach((work, contender) => {
      const start = performance.now();
      for (const text of texts) work(text);
      if (round > 0) times[contender].push(performance.now() - start);
    });
  }
  return times.map((each) => characters / median(each) / 1000);
}
