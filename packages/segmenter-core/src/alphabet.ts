/**
 * The model reads symbols, not code units. A Han character is one symbol, numbered by frequency from
 * `FIRST_HAN`; so is each whole number, Latin word, link or mark, by one of the ids below.
 * Stored models depend on these numbers.
 */

/** White space, clause punctuation, links and emoji. No feature looks past a pause. */
export const PAUSE = 0;
export const OPENING = 1;
export const CLOSING = 2;
export const LIST_COMMA = 3;
export const OTHER_MARK = 4;
export const LATIN = 5;
/** A percentage, time, version or address. */
export const QUANTITY = 6;
/** Symbols from here on can be part of a longer word, as in 马丁·路德, 二○○○年 and 3万. */
export const NAME_DOT = 7;
export const CIRCLE = 8;
/** `DIGITS + n - 1` is a run of n digits, up to four, and `LONG_NUMBER` any other number. */
export const DIGITS = 9;
export const LONG_NUMBER = 13;

/**
 * A model's character table gives each code unit its symbol, or one of these classes where a rule
 * has to read further. Latin letters have the class `LATIN`, and digits `DIGITS`.
 */
export const SPACE = 16;
/** Continues a grapheme: an accent, a variation selector, a joiner. */
export const EXTEND = 17;
/** Begins a grapheme with whatever follows it. */
export const PREPEND = 18;
export const SIGN = 19;
export const PICTOGRAPH = 20;
export const KANA = 21;
export const HANGUL = 22;
export const OTHER_LETTER = 23;
export const HIGH_SURROGATE = 24;
export const REGIONAL_INDICATOR = 25;

/** The first Han symbol stands for every character that the model has not seen. */
export const FIRST_HAN = 32;
