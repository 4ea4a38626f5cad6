/** The longest n-gram that has features. */
export const LONGEST_GRAM = 4;
/** Loops read this far past a block's last symbol, and find pauses. */
export const PADDING = 8;
/** A gap score that no weights can outvote. */
export const CERTAIN: number = 1 << 20;

/**
 * The working memory for a stretch of text. Gap `g` lies before symbol `g`.
 *
 *   symbol     0       1    2   ...  size-1   size
 *            PAUSE  |  他 | 说  ...    。   | PAUSE  PAUSE ...
 *   gap             1     2               size
 */
export class Block {
  size = 0;
  readonly capacity: number;
  readonly symbols: Uint16Array;
  /** Where each symbol starts in the text. */
  readonly offsets: Int32Array;
  readonly kinds: Uint8Array;
  /** The symbols that the rules cut off on both sides. */
  readonly isolated: Int32Array;
  isolatedCount = 0;
  /** `LONGEST_GRAM` to a symbol: the trie slot of each n-gram that starts there, or 0. */
  readonly grams: Int32Array;
  /** By gap: how much better it is to separate than to append. */
  readonly scores: Int32Array;
  /** By gap: 1 to separate, 0 to append. */
  readonly splits: Uint8Array;
  /** The gaps that separate, in order. */
  readonly boundaries: Int32Array;

  constructor(capacity: number) {
    const length = capacity + PADDING;
    this.capacity = capacity;
    this.symbols = new Uint16Array(length);
    this.offsets = new Int32Array(length);
    this.kinds = new Uint8Array(length);
    this.isolated = new Int32Array(length);
    this.grams = new Int32Array(length * LONGEST_GRAM);
    this.scores = new Int32Array(length);
    this.splits = new Uint8Array(length);
    this.boundaries = new Int32Array(length);
  }

  /** Fixes the action at the gaps that the rules decide. */
  fixGaps(): void {
    const { scores, isolated, isolatedCount } = this;
    for (let at = 0; at < isolatedCount; at++) {
      scores[isolated[at]] = CERTAIN;
      scores[isolated[at] + 1] = CERTAIN;
    }
    scores[0] = scores[1] = scores[this.size] = scores[this.size + 1] = CERTAIN;
  }

  /** Fills `boundaries` from `splits`, and returns how many stretches lie between them. */
  collectBoundaries(): number {
    const { splits, boundaries, size } = this;
    let count = 0;
    for (let gap = 1; gap <= size; gap++) {
      boundaries[count] = gap;
      count += splits[gap];
    }
    return count - 1;
  }
}
