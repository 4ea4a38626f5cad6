import { ROW, TAG } from "../columns.ts";
import { OUTSIDE } from "../labels.ts";

/**
 * The weights of the features that hold earlier labels. With L labels:
 *
 *   bigrams [previous * L + label]
 *   trigrams[(beforePrevious * L + previous) * L + label]
 *   byTag   [((tag * 2 + side) * L + previous) * L + label]   side 0: this word's tag; 1: the last's
 */
export interface Transitions {
  labelCount: number;
  bigrams: Int32Array;
  trigrams: Int8Array;
  byTag: Int8Array;
  /** From `tag * (L + 1)`: a count, then the labels that a word with that tag may take. */
  candidates: Uint8Array;
}

/** A path is `score, label, previous label, index of the path that it extends`. */
const PATH = 4;
const LABEL = 1;
const PREVIOUS = 2;
const BACK = 3;
const NONE = -0x3fffffff;

/** Filled by `viterbi`, and of no use once it returns. */
let paths = new Int32Array(1024 * PATH);

/**
 * Second-order Viterbi search. Writes the best labels of `count` words to `best`. The words' rows
 * begin at `rowsAt`, and `scores[word * L + label]` is what a label earns by itself.
 * Labels and paths that fall more than `beam` behind the leader are dropped. Past `crowd` paths the
 * beam narrows, so that text on which the model cannot decide does not slow it a hundredfold.
 */
export function viterbi(
  { labelCount, bigrams, trigrams, byTag, candidates }: Transitions,
  rows: Int32Array,
  rowsAt: number,
  scores: Int32Array,
  count: number,
  beam: number,
  crowd: number,
  best: Uint8Array,
): void {
  const square = labelCount * labelCount;
  let pool = paths;
  pool[0] = 0;
  pool[LABEL] = pool[PREVIOUS] = OUTSIDE;
  let from = 0;
  let to = PATH;
  let leader = 0;
  let lastTagAt = (rows[rowsAt - ROW + TAG] * 2 + 1) * square;

  for (let word = 0; word < count; word++) {
    if (to + square * PATH > pool.length) pool = grow(to + square * PATH);
    const tag = rows[rowsAt + word * ROW + TAG];
    const tagAt = tag * 2 * square;
    const at = word * labelCount;
    const first = tag * (labelCount + 1) + 1;
    const last = first + candidates[first - 1];
    let top = NONE;
    for (let next = first; next < last; next++) top = Math.max(top, scores[at + candidates[next]]);

    const pathCount = (to - from) / PATH;
    const reach = pathCount > crowd ? Math.floor(beam * (crowd / pathCount) ** 2) : beam;
    let end = to;
    let nextLeader = NONE;
    for (let next = first; next < last; next++) {
      const label = candidates[next];
      // Scores are kept relative to the leader, so that no length of sentence overflows them.
      const own = scores[at + label] - top;
      if (own < -reach) continue;
      // Paths that end in one label lie together, and only the best of them goes on to `label`.
      let merging = -1;
      for (let path = from; path < to; path += PATH) {
        const behind = pool[path] - leader;
        if (behind < -reach) continue;
        const previous = pool[path + LABEL];
        const pair = previous * labelCount + label;
        const history = bigrams[pair] + trigrams[pool[path + PREVIOUS] * square + pair];
        const score = (behind + own + history + byTag[tagAt + pair] + byTag[lastTagAt + pair]) | 0;
        if (previous !== merging) {
          if (score < nextLeader - reach) continue;
          merging = previous;
          end += PATH;
        } else if (score <= pool[end - PATH]) continue;
        pool[end - PATH] = score;
        pool[end - PATH + LABEL] = label;
        pool[end - PATH + PREVIOUS] = previous;
        pool[end - PATH + BACK] = path;
        if (score > nextLeader) nextLeader = score;
      }
    }
    from = to;
    to = end;
    leader = nextLeader;
    lastTagAt = tagAt + square;
  }

  let winner = from;
  let winning = NONE;
  for (let path = from; path < to; path += PATH) {
    const score = pool[path] + bigrams[pool[path + LABEL] * labelCount + OUTSIDE];
    if (score > winning) {
      winning = score;
      winner = path;
    }
  }
  for (let word = count - 1; word >= 0; word--) {
    best[word] = pool[winner + LABEL];
    winner = pool[winner + BACK];
  }
}

function grow(needed: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(needed * 2);
  larger.set(paths);
  paths = larger;
  return larger;
}
