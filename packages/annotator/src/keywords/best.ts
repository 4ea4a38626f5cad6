import type { Keyword } from "../types.ts";
import type { Candidate } from "./tally.ts";

/** Scores are shares of the best one's. Of equals, the earlier in the text comes first. */
export function best(candidates: readonly Candidate[], limit: number, text: string): Keyword[] {
  const scoreOf = ({ weight, count, covered }: Candidate): number => weight * (count - covered);
  let ranked: Candidate[] = [];
  let least = 0;
  const trim = (): void => {
    ranked = ranked.sort((a, b) => scoreOf(b) - scoreOf(a) || a.start - b.start).slice(0, limit);
  };
  // Only those that beat the last of the best so far are sorted, which in a long text is few.
  for (const candidate of limit > 0 ? candidates : []) {
    const score = scoreOf(candidate);
    if (score <= 0 || score < least) continue;
    if (ranked.push(candidate) < 4 * limit) continue;
    trim();
    least = scoreOf(ranked[limit - 1]);
  }
  trim();
  return ranked.map((keyword) => ({
    text: text.slice(keyword.start, keyword.end),
    score: scoreOf(keyword) / scoreOf(ranked[0]),
  }));
}
