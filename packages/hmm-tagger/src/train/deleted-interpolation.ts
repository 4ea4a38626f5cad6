import { MOST_COST } from "../layout.ts";
import { toCost } from "./cost.ts";

/**
 * The cost of each tag after each pair of tags: a mix of the unigram, bigram and trigram estimates
 * (Brants 2000, section 2.2). Tag `width - 1` is the edge of the sentence.
 */
export function trigramCosts(sentences: Iterable<readonly number[]>, width: number): Uint8Array {
  const edge = width - 1;
  const trigrams = new Int32Array(width ** 3);
  const bigrams = new Int32Array(width ** 2);
  const unigrams = new Int32Array(width);
  const pairContexts = new Int32Array(width ** 2);
  const tagContexts = new Int32Array(width);
  let total = 0;
  for (const tagIds of sentences) {
    let first = edge;
    let second = edge;
    for (const third of [...tagIds, edge]) {
      trigrams[(first * width + second) * width + third]++;
      bigrams[second * width + third]++;
      unigrams[third]++;
      pairContexts[first * width + second]++;
      tagContexts[second]++;
      total++;
      first = second;
      second = third;
    }
  }

  const estimates = (trigram: number, deleted: number): number[] => {
    const pair = Math.floor(trigram / width);
    const share = (count: number, context: number): number =>
      context > deleted ? (count - deleted) / (context - deleted) : 0;
    return [
      share(unigrams[trigram % width], total),
      share(bigrams[trigram % width ** 2], tagContexts[pair % width]),
      share(trigrams[trigram], pairContexts[pair]),
    ];
  };

  // Each trigram votes for the order that predicts it best once it is taken out of the counts.
  // Starting from 1 leaves no sequence impossible.
  const votes = [1, 1, 1];
  trigrams.forEach((count, trigram) => {
    if (count === 0) return;
    const heldOut = estimates(trigram, 1);
    votes[heldOut.indexOf(Math.max(...heldOut))] += count;
  });
  const [uni, bi, tri] = votes.map((vote) => vote / (total + votes.length));
  return new Uint8Array(trigrams.length).map((_, trigram) => {
    const [unigram, bigram, own] = estimates(trigram, 0);
    return toCost(uni * unigram + bi * bigram + tri * own, 0, MOST_COST);
  });
}
