import { type Block, LONGEST_GRAM } from "../block.ts";
import { WordScorer } from "../word-scorer.ts";
import { describeWord, WORD_FIELDS } from "../word-templates.ts";
import { Averaged } from "./averaged.ts";
import { LEXICON_HIDDEN } from "./gap-learner.ts";

/** The word-based weights while they are learned. It scores for the same beam search as in use. */
export class WordLearner extends WordScorer {
  readonly averaged: Averaged<Int8Array>;
  /** Drawn afresh for each clause, it picks the features that are hidden. */
  salt = 1;
  private readonly classes: Uint16Array;
  private readonly hidden: Uint8Array;
  private readonly hiddenBelow: number;
  private readonly words: Int32Array = new Int32Array(WORD_FIELDS * 2);
  private change = 0;
  private moment = 0;

  constructor(start: Float32Array, classes: Uint16Array, hidden: Uint8Array, hideShare: number) {
    super(Int8Array.from(start), new Int32Array(0));
    this.averaged = new Averaged(this.weights);
    this.classes = classes;
    this.hidden = hidden;
    this.hiddenBelow = Math.round(hideShare * 256);
  }

  /** Adds `change` to the features of the words in `splits` that `others` does not have too. */
  update(
    block: Block,
    splits: Uint8Array,
    others: Uint8Array,
    change: number,
    moment: number,
  ): void {
    const { words } = this;
    this.change = change;
    this.moment = moment;
    let differed = false;
    for (let start = 0, end = 1; end <= block.size + 1; end++) {
      if (splits[end] === 0) continue;
      let differs = false;
      for (let gap = start; gap <= end; gap++) differs ||= splits[gap] !== others[gap];
      words.copyWithin(0, WORD_FIELDS);
      this.describe(block, start, end, words, WORD_FIELDS);
      if (differs) this.word(words, WORD_FIELDS, block.symbols[end]);
      if (differs || differed) this.pair(words, 0, WORD_FIELDS);
      differed = differs;
      start = end;
    }
    this.change = 0;
  }

  override describe(block: Block, start: number, end: number, words: Int32Array, at: number): void {
    const gram = start * LONGEST_GRAM + end - start - 1;
    const listed = end - start <= LONGEST_GRAM && (this.hidden[gram] & LEXICON_HIDDEN) === 0;
    describeWord(
      block.symbols,
      start,
      end,
      listed ? this.classes[block.grams[gram]] : 0,
      words,
      at,
    );
  }

  /** Sums the features just extracted, and during `update` changes them too. */
  protected override total(count: number): number {
    const { weights, keys, shift, salt, hiddenBelow, change } = this;
    let sum = 0;
    for (let at = 0; at < count; at++) {
      if (Math.imul(keys[at], salt) >>> 24 < hiddenBelow) continue;
      sum += weights[keys[at] >>> shift];
      if (change !== 0) this.averaged.add(keys[at] >>> shift, change, this.moment);
    }
    return sum;
  }
}
