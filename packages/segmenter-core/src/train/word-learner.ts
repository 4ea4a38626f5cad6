import { block, LONGEST_GRAM } from "../block.ts";
import { keyShift, type WordScorer } from "../word-scorer.ts";
import { describeWord, ROW, wordTemplates } from "../word-templates.ts";
import { Averaged } from "./averaged.ts";
import { type Clause, HIDE } from "./clause.ts";

/** The word-based weights while they are learned. It scores for the same beam search as in use. */
export class WordLearner {
  readonly weights: Averaged<Int8Array>;
  readonly scorer: WordScorer;
  /** An odd number, drawn afresh for each clause, that picks the features to hide. */
  salt = 1;
  private change = 0;
  private moment = 0;

  constructor(start: Float32Array, clause: Clause) {
    const current = Int8Array.from(start);
    const shift = keyShift(current);
    const hiddenBelow = Math.round(HIDE.word * 256);
    this.weights = new Averaged(current);
    this.scorer = {
      ...wordTemplates((key) => {
        if (Math.imul(key, this.salt) >>> 24 < hiddenBelow) return 0;
        if (this.change !== 0) this.weights.add(key >>> shift, this.change, this.moment);
        return current[key >>> shift];
      }),
      classOf: (from, to) =>
        to - from > LONGEST_GRAM ? 0 : clause.classes[from * LONGEST_GRAM + to - from - 1],
    };
  }

  /** Adds `change` to the features of the words of `actions`, where `others` does not share them. */
  update(actions: Uint8Array, others: Uint8Array, change: number, moment: number): void {
    const { classOf, wordScore, pairScore } = this.scorer;
    this.change = change;
    this.moment = moment;
    let differed = false;
    for (let start = 0, end = 1, word = 0; end <= block.size + 1; end++) {
      if (actions[end] === 0) continue;
      let differs = false;
      for (let gap = start; gap <= end; gap++) differs ||= actions[gap] !== others[gap];
      describeWord(word, start, end, classOf);
      if (differs) wordScore(word);
      if (differs || differed) pairScore(word - ROW, word);
      differed = differs;
      start = end;
      word += ROW;
    }
    this.change = 0;
  }
}
