import { LANES } from "./character-templates.ts";
import type { Weights } from "./weights.ts";

/** What being a lexicon word is worth to the word templates, on the scale of gap weights. */
const CLASS_WORTH = 4;
/** Below 1, since the rare words of other fields matter more than their counts here say. */
const HEAT_POWER = 0.6;

/** Flags the `most` nodes that change scores most, by size and frequency, and their prefixes. */
export function usefulNodes(
  { trie, vectors, wordClasses, heat }: Weights,
  most: number,
): Uint8Array {
  const worth = new Float32Array(trie.size);
  for (let node = trie.size - 1; node > 0; node--) {
    let squares = wordClasses[node] === 0 ? 0 : CLASS_WORTH ** 2;
    for (let lane = 0; lane < LANES; lane++)
      squares += Math.round(vectors[node * LANES + lane]) ** 2;
    const parent = trie.parents[node];
    // Single characters have their slots whether they use them or not.
    worth[node] =
      parent === 0
        ? Number.POSITIVE_INFINITY
        : Math.max(worth[node], squares * heat[node] ** HEAT_POWER);
    worth[parent] = Math.max(worth[parent], worth[node]);
  }
  const threshold = trie.size > most ? worth.toSorted()[trie.size - most - 1] : 0;
  return Uint8Array.from(worth, (each) =>
    Number(each > threshold || each === Number.POSITIVE_INFINITY),
  );
}
