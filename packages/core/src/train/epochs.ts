/** The passes over `count` examples that show about `enough` of them in all, within the bounds. */
export function epochsFor(
  count: number,
  enough: number,
  { least, most }: { least: number; most: number },
): number {
  return Math.min(most, Math.max(least, Math.ceil(enough / count)));
}
