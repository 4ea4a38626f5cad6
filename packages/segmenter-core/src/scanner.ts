import { EXTEND, FIRST_HAN, NAME_DOT, PAUSE } from "./alphabet.ts";
import { block, CAPACITY, isolated, kinds, offsets, PADDING, symbols } from "./block.ts";
import { Atom } from "./rules/atom.ts";
import { classAt, nextCodePoint } from "./rules/characters.ts";
import { isPlainMark, readAtom, readCharacter } from "./rules/read-atom.ts";
import { BLANK, KIND } from "./token-kind.ts";
import type { UserDictionary } from "./user-words/user-dictionary.ts";

/** A block ends at the first pause after this many symbols, where ending changes no score. */
const ENOUGH_SYMBOLS = CAPACITY / 2;
const { word: WORD, punctuation: PUNCTUATION } = KIND;
const atom = new Atom();

export interface ScanTables {
  /** The symbol or class of each code unit. */
  characters: Uint16Array;
  rules: boolean;
}

/**
 * Fills the block with the symbols of `text` from the offset `from`, and returns the offset where it
 * stopped. It does not stop at a pause that a user word may span.
 */
export function scan(
  model: ScanTables,
  text: string,
  from: number,
  dictionary?: UserDictionary,
): number {
  const { characters: table, rules } = model;
  const { length } = text;
  let size = 1;
  let isolatedCount = 0;
  let at = from;
  let cuts: number[] | undefined;
  symbols[0] = PAUSE;
  kinds[0] = BLANK;
  block.hasNameDot = false;
  while (at < length && size < CAPACITY) {
    const entry = table[text.charCodeAt(at)];
    if (entry >= FIRST_HAN) {
      symbols[size] = entry;
      kinds[size] = WORD;
      offsets[size++] = at++;
      continue;
    }

    const code = classAt(table, text, at);
    if (code === EXTEND && kinds[size - 1] !== BLANK) {
      at = nextCodePoint(text, at);
      continue;
    }
    if (rules && isPlainMark(table, text, at, code)) atom.set(at + 1, PUNCTUATION, code);
    else if (rules) readAtom(table, text, at, code, atom);
    else readCharacter(table, text, at, code, atom);
    if (dictionary?.cutsAtoms) {
      while (cuts?.length && cuts[0] <= at) cuts.shift();
      if (!cuts?.length) cuts = dictionary.cutsIn(text, at, atom);
      if (cuts?.length) atom.end = Math.min(atom.end, cuts[0]);
    }
    if (rules ? atom.symbol < NAME_DOT : atom.kind === BLANK) {
      const mayStop = size > ENOUGH_SYMBOLS && atom.symbol === PAUSE;
      if (mayStop && !dictionary?.spans(text.charCodeAt(at))) break;
      isolated[isolatedCount++] = size;
    }
    if (atom.symbol === NAME_DOT) block.hasNameDot = true;
    symbols[size] = atom.symbol;
    kinds[size] = atom.kind;
    offsets[size++] = at;
    at = atom.end;
  }
  for (let pad = 0; pad < PADDING; pad++) symbols[size + pad] = PAUSE;
  offsets[size] = at;
  block.size = size;
  block.isolatedCount = isolatedCount;
  return at;
}
