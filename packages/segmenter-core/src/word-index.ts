import { type Folding, mix } from "@qieci/model-format";

export const EMPTY_HASH = 1;
/** What the filter says of a string: a word may go on from it, and it may be a word. */
export const GOES_ON = 1;
export const MAY_END = 2;

/** Finds words by their folded form. A filter over all their prefixes turns most strings away. */
export class WordIndex {
  /** Flags by the low bits of a string's hash. */
  readonly filter: Uint8Array;
  private readonly folding: Folding;
  /** The folded words end to end, each after its length and its two-part number. */
  private readonly pool: Uint16Array;
  /** Open-addressed places in the pool. */
  private readonly slots: Int32Array;

  constructor(words: readonly string[], folding: Folding) {
    const units = words.reduce((sum, word) => sum + word.length, 0);
    const sizeFor = (items: number): number => 1 << (32 - Math.clz32(items));
    this.folding = folding;
    this.filter = new Uint8Array(sizeFor(Math.max(units * 2, 2047)));
    this.pool = new Uint16Array(units + (words.length + 1) * 3);
    this.slots = new Int32Array(sizeFor(words.length * 2));
    const { filter, pool } = this;
    let free = 3;
    words.forEach((word, index) => {
      let hash = EMPTY_HASH;
      for (let at = 0; at < word.length; at++) {
        pool[free + 3 + at] = folding[word.charCodeAt(at)];
        hash = mix(hash, pool[free + 3 + at]);
        filter[hash & (filter.length - 1)] |= at + 1 < word.length ? GOES_ON : MAY_END;
      }
      pool[free] = word.length;
      pool[free + 1] = index + 1;
      pool[free + 2] = (index + 1) >>> 16;
      this.slots[this.slotOf(word, 0, word.length, hash)] = free;
      free += word.length + 3;
    });
  }

  /** The index of the last word that folds like `text.slice(start, end)`, or -1. */
  find(text: string, start: number, end: number, hash: number): number {
    const place = this.slots[this.slotOf(text, start, end, hash)];
    return (this.pool[place + 1] | (this.pool[place + 2] << 16)) - 1;
  }

  private slotOf(text: string, start: number, end: number, hash: number): number {
    const { slots, pool, folding } = this;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const place = slots[slot];
      if (place === 0) return slot;
      if (pool[place] !== end - start) continue;
      let at = start;
      while (at < end && pool[place + 3 + at - start] === folding[text.charCodeAt(at)]) at++;
      if (at === end) return slot;
    }
  }
}
