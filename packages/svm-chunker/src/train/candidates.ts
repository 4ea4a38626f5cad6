import { FIRST_TAG, ROW, TAG } from "../columns.ts";
import { type EncodedCorpus, wordsOf } from "./corpus.ts";

/** A tag with fewer words than this has not shown which labels it can take. */
const FEWEST_WORDS = 50;

/** The table `Transitions.candidates`: for each tag, the labels above `share` of its words. */
export function findCandidates(corpus: EncodedCorpus, share: number): Uint8Array {
  const { labels, tags, rows, gold, sentences } = corpus;
  const counts = Array.from({ length: FIRST_TAG + tags.length }, () => labels.map(() => 0));
  for (const word of wordsOf(sentences)) counts[rows[word * ROW + TAG]][gold[word]]++;
  const table = new Uint8Array(counts.length * (labels.length + 1));
  counts.forEach((ofTag, tag) => {
    const total = ofTag.reduce((sum, count) => sum + count);
    const least = Math.min(total * share, Math.max(...ofTag) - 1);
    const allowed = [...labels.keys()]
      .filter((label) => total < FEWEST_WORDS || ofTag[label] > least)
      // The search prunes more when it meets the likely labels first.
      .sort((a, b) => ofTag[b] - ofTag[a]);
    table.set([allowed.length, ...allowed], tag * (labels.length + 1));
  });
  return table;
}
