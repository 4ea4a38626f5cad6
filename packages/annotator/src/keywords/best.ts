import type { Keyword } from "../types.ts";
import type { Candidate } from "./tally.ts";

/** Up to this limit, inserting into the best so far beats sorting all. */
const MOST_INSERTED = 64;

/** Scores are shares of the best one's. Of equals, the one that was counted first comes first. */
export function best(candidates: readonly Candidate[], limit: number, text: string): Keyword[] {
  const ranked = limit <= MOST_INSERTED ? inserted(candidates, limit) : sorted(candidates, limit);
  return ranked.map((keyword) => ({
    text: text.slice(keyword.start, keyword.end),
    score: scoreOf(keyword) / scoreOf(ranked[0]),
  }));
}

function scoreOf({ weight, count, covered }: Candidate): number {
  return weight * (count - covered);
}

function sorted(candidates: readonly Candidate[], limit: number): Candidate[] {
  const scoring = candidates.filter((candidate) => scoreOf(candidate) > 0);
  return scoring.sort((a, b) => scoreOf(b) - scoreOf(a)).slice(0, limit);
}

function inserted(candidates: readonly Candidate[], limit: number): Candidate[] {
  const ranked: Candidate[] = [];
  for (const candidate of candidates) {
    const score = scoreOf(candidate);
    if (score <= 0) continue;
    let at = ranked.length;
    for (; at > 0 && scoreOf(ranked[at - 1]) < score; at--) {
      if (at < limit) ranked[at] = ranked[at - 1];
    }
    if (at < limit) ranked[at] = candidate;
  }
  return ranked;
}
