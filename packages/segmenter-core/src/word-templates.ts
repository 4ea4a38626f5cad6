import { mix } from "@qieci/model-format";

/** A candidate word is `WORD_FIELDS` numbers in a row. */
export const HASH = 0;
export const FIRST = 1;
export const LAST = 2;
export const LENGTH = 3;
/** What the lexicons say of the word, with its length. */
export const CLASS = 4;
export const WORD_FIELDS = 5;

/** Longer words count as this long, and are told apart by this many symbols. */
const LONGEST_WORD = 8;

export const WORD_TEMPLATES = 8;
export const PAIR_TEMPLATES = 6;

/** Writes the fields of the word from symbol `start` up to `end` at `words[at]`. */
export function describeWord(
  symbols: Uint16Array,
  start: number,
  end: number,
  lexiconClass: number,
  words: Int32Array,
  at: number,
): void {
  const length = Math.min(end - start, LONGEST_WORD);
  let hash = length;
  for (let index = 0; index < length; index++) hash = mix(hash, symbols[start + index] << 4);
  words[at + HASH] = hash;
  words[at + FIRST] = symbols[start];
  words[at + LAST] = symbols[end - 1];
  words[at + LENGTH] = length;
  words[at + CLASS] = (lexiconClass << 4) | length;
}

/**
 * The word-based templates of the paper's Table 2, which fire when a word ends. `w` is that word, `v`
 * the one before it, and `x` the next character. Templates of `w` alone come first:
 *
 *   w-1  w            w-5  w[0], |w|      w-11  w, x        and   class(w), |w|
 *   w-2  |w|          w-6  w[-1], |w|     w-12  w[0], x
 *   w-4  w[0], w[-1]
 */
export function wordKeys(words: Int32Array, w: number, x: number, keys: Int32Array): void {
  const hash = words[w + HASH];
  const first = words[w + FIRST];
  const last = words[w + LAST];
  const length = words[w + LENGTH];
  keys[0] = key(1, hash, 0);
  keys[1] = key(2, length, 0);
  keys[2] = key(4, first, last);
  keys[3] = key(5, first, length);
  keys[4] = key(6, last, length);
  keys[5] = key(11, hash, x);
  keys[6] = key(12, first, x);
  keys[7] = key(13, words[w + CLASS], 0);
}

/**
 *   w-3  w, v         w-8  w[-1], v[-1]   w-10  w, |v|      and   class(w), class(v)
 *   w-7  w, v[-1]     w-9  |w|, v
 */
export function pairKeys(words: Int32Array, v: number, w: number, keys: Int32Array): void {
  const hash = words[w + HASH];
  keys[0] = key(3, hash, words[v + HASH]);
  keys[1] = key(7, hash, words[v + LAST]);
  keys[2] = key(8, words[w + LAST], words[v + LAST]);
  keys[3] = key(9, words[w + LENGTH], words[v + HASH]);
  keys[4] = key(10, hash, words[v + LENGTH]);
  keys[5] = key(14, words[w + CLASS] & 0xfff, words[v + CLASS] & 0xfff);
}

/** The top bits of a key index the table of word weights. */
function key(template: number, a: number, b: number): number {
  return Math.imul(Math.imul(a + (template << 24), 0x85ebca6b) ^ b, 0x9e3779b1);
}
