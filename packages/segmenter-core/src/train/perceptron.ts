import { type Random, sample, seededRandom, shuffle } from "@qieci/bagging/train";
import type { Progress } from "@qieci/model-format/train";
import { BeamSearch } from "../beam-search.ts";
import { Block, CERTAIN, LONGEST_GRAM } from "../block.ts";
import { GapLearner, LEXICON_HIDDEN, OWN_HIDDEN, STATISTICS_HIDDEN } from "./gap-learner.ts";
import type { TrainingSet } from "./training-set.ts";
import { X } from "./tuning.ts";
import type { Weights } from "./weights.ts";
import { WordLearner } from "./word-learner.ts";

export interface MemberOptions {
  /** From 1: train this member of a bag, on its own 80% of the sentences. */
  member?: number;
  progress?: Progress;
}

/** The word-based averaged perceptron (section 2.1 of the paper). */
export function learnWeights(set: TrainingSet, { member, progress }: MemberOptions = {}): Weights {
  const { epochs, seed } = set.settings;
  const { firstClauses } = set.examples;
  const random = seededRandom(seed, member);
  const all = Array.from({ length: firstClauses.length - 1 }, (_, sentence) => sentence);
  const clauses: number[] = [];
  for (const sentence of member ? sample(all, random) : all) {
    for (let at = firstClauses[sentence]; at < firstClauses[sentence + 1]; at++) clauses.push(at);
  }
  const perceptron = new Perceptron(set, random);
  for (let epoch = 1; epoch <= epochs; epoch++) {
    for (const clause of shuffle(clauses, random)) perceptron.learn(clause);
    progress?.(epoch / epochs);
  }
  return perceptron.averaged();
}

class Perceptron {
  private readonly set: TrainingSet;
  private readonly random: Random;
  private readonly block: Block;
  private readonly hidden: Uint8Array;
  private readonly gaps: GapLearner;
  private readonly words: WordLearner;
  private readonly search: BeamSearch;
  private moment = 0;

  constructor(set: TrainingSet, random: Random) {
    const { pauses } = set.examples;
    const { beamWidth, margin, hideOwn } = set.settings;
    const capacity = pauses.reduce(
      (most, pause, at) => Math.max(most, pause - pauses[Math.max(0, at - 1)]),
      0,
    );
    this.set = set;
    this.random = random;
    this.block = new Block(capacity);
    this.hidden = new Uint8Array(this.block.grams.length);
    this.gaps = new GapLearner(set, capacity);
    this.words = new WordLearner(
      set.start.wordWeights,
      set.start.wordClasses,
      this.hidden,
      X.hideWord ?? hideOwn,
    );
    this.search = new BeamSearch(this.words, beamWidth, X.searchMargin ?? margin);
  }

  learn(clause: number): void {
    const { block, hidden, gaps, words } = this;
    const { scores, splits } = block;
    const { trainingMargin } = this.set.settings;
    const moment = this.moment++;
    const gold = this.load(clause);
    this.hide(gold);
    gaps.score(block, hidden);
    // The wrong action gets a head start, so the right one has to win by a margin.
    for (let gap = 2; gap < block.size; gap++)
      scores[gap] += gold[gap] ? -trainingMargin : trainingMargin;
    block.fixGaps();
    this.search.decode(block);

    let mistaken = false;
    for (let gap = 2; gap < block.size; gap++) {
      if (scores[gap] === CERTAIN) continue;
      const direction = gold[gap] ? 1 : -1;
      const wrong = splits[gap] !== gold[gap];
      mistaken ||= wrong;
      // Gap scores decide most gaps alone, so they also learn from their own mistakes.
      const wrongAlone = scores[gap] * direction + trainingMargin <= X.aloneMargin;
      if (wrong || wrongAlone) gaps.update(block, hidden, gap, direction * X.rate, moment);
    }
    if (!mistaken) return;
    words.update(block, gold, splits, X.wordStep, moment);
    words.update(block, splits, gold, -X.wordStep, moment);
  }

  averaged(): Weights {
    const moments = Math.max(1, this.moment);
    return {
      ...this.set.start,
      ...this.gaps.merged(moments),
      wordWeights: this.words.averaged.mean(moments),
    };
  }

  /** Copies a clause into the block, and returns its right actions by gap. */
  private load(clause: number): Uint8Array {
    const { block } = this;
    const { examples, grams } = this.set;
    const start = examples.pauses[clause];
    const size = examples.pauses[clause + 1] - start;
    block.size = size;
    block.isolatedCount = 0;
    for (let at = 0; at <= size; at++) {
      block.symbols[at] = examples.symbols[start + at];
      if (examples.isolated[start + at]) block.isolated[block.isolatedCount++] = at;
    }
    // Longer n-grams at the closing pause belong to the next clause.
    const closing = size * LONGEST_GRAM;
    for (let at = 0; at <= closing; at++) block.grams[at] = grams[start * LONGEST_GRAM + at];
    block.grams.fill(0, closing + 1, closing + LONGEST_GRAM);
    return examples.gold.subarray(start, start + size + 2);
  }

  /** Hiding features at random makes the model learn to do without them, as it must on new words. */
  private hide(gold: Uint8Array): void {
    const { block, hidden, random } = this;
    const { hideOwn, hideLexicon } = this.set.settings;
    this.words.salt = random() * 2 ** 24 * 2 + 1;
    const all = random() < X.hideClause ? OWN_HIDDEN : 0;
    for (let gram = 0; gram <= block.size * LONGEST_GRAM; gram++) {
      if (block.grams[gram] === 0) continue;
      if (gram % LONGEST_GRAM === 0) {
        hidden[gram] = random() < X.hideUnigram ? OWN_HIDDEN : 0;
        continue;
      }
      const draw = random() * 2 ** 24;
      hidden[gram] =
        all |
        ((draw & 255) < hideOwn * 256 ? OWN_HIDDEN : 0) |
        (((draw >> 8) & 255) < hideLexicon * 256 ? LEXICON_HIDDEN : 0) |
        (draw >> 16 < X.hideStats * 256 ? STATISTICS_HIDDEN : 0);
    }
    void gold;
  }
}
