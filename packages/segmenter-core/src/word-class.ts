/**
 * A word's class, the 11-bit value of its trie node:
 *
 *   | the corpus's verdict: 2 | in a plain dictionary: 1 | tag: 5 | frequency band: 3 |
 */
export const BAND_MASK = 7;
export const TAG_SHIFT = 3;
export const DICTIONARY_SHIFT = 8;
export const VERDICT_SHIFT = 9;
