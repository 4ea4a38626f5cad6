import type { Block } from "./block.ts";
import { WORD_SCALE, type WordScorer } from "./word-scorer.ts";
import { WORD_FIELDS } from "./word-templates.ts";

/** A hypothesis is its last whole word's fields, followed by these. */
const END = WORD_FIELDS;
const SCORE = WORD_FIELDS + 1;
const PREVIOUS = WORD_FIELDS + 2;
const STRIDE = WORD_FIELDS + 3;
const USUAL_HYPOTHESES = 512;

/**
 * Chooses to append or separate at each gap. A gap whose score is beyond `margin` is decided by that
 * score; each stretch of the others is searched with the word-based templates.
 *
 * A hypothesis appends by staying in the beam, and separates by making a successor. Those that
 * separate the same word have the same future, so only the best of them is kept.
 */
export class BeamSearch {
  private readonly scorer: WordScorer;
  private readonly width: number;
  private readonly margin: number;
  private readonly usual: Int32Array = new Int32Array(USUAL_HYPOTHESES * STRIDE);
  /** Offsets of the live hypotheses, in the order of their ends. */
  private readonly beam: Int32Array;

  constructor(scorer: WordScorer, width: number, margin: number) {
    this.scorer = scorer;
    this.width = width;
    this.margin = margin;
    this.beam = new Int32Array(width * 2);
  }

  /** Fills `block.splits` from `block.scores`. */
  decode(block: Block): void {
    const { scores, splits, size } = block;
    const { margin } = this;
    for (let gap = 0; gap <= size + 1; gap++) {
      const score = scores[gap];
      splits[gap] = -score >>> 31;
      // One unsigned comparison tests both bounds.
      if ((score + margin - 1) >>> 0 < 2 * margin - 1) gap = this.search(block, gap);
    }
  }

  /** Decides the gaps from `open` up to the end of the next certain word, and returns that end. */
  private search(block: Block, open: number): number {
    const { scores, splits, symbols } = block;
    const { scorer, beam, width, margin } = this;
    let states = this.usual;
    let start = open - 1;
    while (splits[start] === 0) start--;
    let before = start - 1;
    while (splits[before] === 0) before--;
    scorer.describe(block, before, start, states, 0);
    states[END] = start;
    states[SCORE] = 0;
    beam[0] = 0;
    let live = 1;
    let free = STRIDE;

    for (let gap = open; ; gap++) {
      splits[gap] = 0;
      if (scores[gap] <= -margin) continue;
      if (free + live * STRIDE > states.length) states = doubled(states);
      const certain = scores[gap] >= margin;
      const gain = certain ? 0 : scores[gap] * WORD_SCALE;
      // With one word left, its own weights cannot change the choice.
      const last = certain && states[beam[0] + END] === states[beam[live - 1] + END];
      let count = live;
      for (let at = 0; at < live; free += STRIDE) {
        const wordStart = states[beam[at] + END];
        scorer.describe(block, wordStart, gap, states, free);
        let best = -0x40000000;
        for (; at < live && states[beam[at] + END] === wordStart; at++) {
          const score = states[beam[at] + SCORE] + scorer.pair(states, beam[at], free);
          if (score > best) {
            best = score;
            states[free + PREVIOUS] = beam[at];
          }
        }
        states[free + END] = gap;
        states[free + SCORE] = last ? best : best + gain + scorer.word(states, free, symbols[gap]);
        beam[count++] = free;
      }

      if (last) {
        for (let state = free - STRIDE; state > 0; state = states[state + PREVIOUS]) {
          splits[states[state + END]] = 1;
        }
        return gap;
      }
      if (certain) {
        for (let at = live; at < count; at++) beam[at - live] = beam[at];
        count -= live;
      }
      for (live = count; live > width; live--) dropWorst(beam, live, states);
    }
  }
}

function dropWorst(beam: Int32Array, live: number, states: Int32Array): void {
  let worst = 0;
  for (let at = 1; at < live; at++) {
    if (states[beam[at] + SCORE] < states[beam[worst] + SCORE]) worst = at;
  }
  for (let at = worst + 1; at < live; at++) beam[at - 1] = beam[at];
}

function doubled(states: Int32Array): Int32Array {
  const larger = new Int32Array(states.length * 2);
  larger.set(states);
  return larger;
}
