/** Step sizes and rates that are not settings. */
export const X: Record<string, number> = {
  sharedRate: 0.5,
  rate: 1,
  wordStep: 2,
  aloneMargin: 10,
  hideClause: 0,
  hideUnigram: 0.05,
  hideStats: 0.1,
  heatPower: 0.5,
};
