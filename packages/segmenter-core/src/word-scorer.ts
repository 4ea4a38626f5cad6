import { slotValue } from "@qieci/model-format";
import { type Block, LONGEST_GRAM } from "./block.ts";
import {
  describeWord,
  PAIR_TEMPLATES,
  pairKeys,
  WORD_TEMPLATES,
  wordKeys,
} from "./word-templates.ts";

/** Word weights are small, so they are stored this many times finer than gap scores. */
export const WORD_SCALE = 2;

/**
 * Scores candidate words. Weights lie in one table, indexed by the top bits of their keys. Training
 * uses the same table, so it allows for the features that share a place.
 */
export class WordScorer {
  protected readonly weights: Int8Array;
  protected readonly shift: number;
  protected readonly keys: Int32Array = new Int32Array(WORD_TEMPLATES);
  private readonly nodes: Int32Array;

  constructor(weights: Int8Array, nodes: Int32Array) {
    this.weights = weights;
    this.nodes = nodes;
    this.shift = Math.clz32(weights.length - 1);
  }

  describe(block: Block, start: number, end: number, words: Int32Array, at: number): void {
    const known = end - start <= LONGEST_GRAM;
    const gram = known ? block.grams[start * LONGEST_GRAM + end - start - 1] : 0;
    describeWord(block.symbols, start, end, this.classOf(gram), words, at);
  }

  word(words: Int32Array, word: number, nextSymbol: number): number {
    wordKeys(words, word, nextSymbol, this.keys);
    return this.total(WORD_TEMPLATES);
  }

  pair(words: Int32Array, previous: number, word: number): number {
    pairKeys(words, previous, word, this.keys);
    return this.total(PAIR_TEMPLATES);
  }

  protected classOf(gram: number): number {
    return slotValue(this.nodes, gram);
  }

  protected total(count: number): number {
    const { weights, keys, shift } = this;
    let sum = 0;
    for (let at = 0; at < count; at++) sum += weights[keys[at] >>> shift];
    return sum;
  }
}
