import { EXTEND, FIRST_HAN, NAME_DOT, PAUSE } from "./alphabet.ts";
import { Block, PADDING } from "./block.ts";
import { Atom } from "./rules/atom.ts";
import { classAt, nextCodePoint } from "./rules/characters.ts";
import { readAtom, readCharacter } from "./rules/read-atom.ts";
import { BLANK, KIND } from "./token-kind.ts";
import type { UserDictionary } from "./user-dictionary.ts";

/** A block ends at the first pause after this many symbols, and so stays in the cache. */
const BLOCK_SYMBOLS = 1024;
const WORD = KIND.word;

const atom = new Atom();
let sharedBlock: Block | undefined;

/** Turns text into symbols, a block at a time. */
export class Scanner {
  private readonly table: Uint16Array;
  private readonly rules: boolean;

  constructor(table: Uint16Array, rules: boolean) {
    this.table = table;
    this.rules = rules;
  }

  /**
   * Reads the block that starts at `from` and ends at `block.offsets[block.size]`. The next call
   * reuses it. A block never ends at a pause that a user word may span.
   */
  scan(text: string, from: number, dictionary?: UserDictionary): Block {
    sharedBlock ??= new Block(BLOCK_SYMBOLS * 4);
    let block = sharedBlock;
    // Only a very long stretch with no pause needs more, and that memory is not kept.
    while (!this.fill(block, text, from, dictionary)) block = new Block(block.capacity * 4);
    return block;
  }

  private fill(block: Block, text: string, from: number, dictionary?: UserDictionary): boolean {
    const { table, rules } = this;
    const { symbols, offsets, kinds, isolated, capacity } = block;
    const { length } = text;
    let size = 1;
    let isolatedCount = 0;
    let at = from;
    kinds[0] = BLANK;
    while (at < length) {
      if (size === capacity) return false;
      const symbol = table[text.charCodeAt(at)];
      if (symbol >= FIRST_HAN) {
        symbols[size] = symbol;
        kinds[size] = WORD;
        offsets[size++] = at++;
        continue;
      }

      const code = classAt(table, text, at);
      if (code === EXTEND && kinds[size - 1] !== BLANK) {
        at = nextCodePoint(text, at);
        continue;
      }
      if (rules) readAtom(table, text, at, code, atom);
      else readCharacter(table, text, at, code, atom);
      if (
        atom.symbol === PAUSE &&
        size > BLOCK_SYMBOLS &&
        !dictionary?.spans(text.charCodeAt(at))
      ) {
        if (rules || atom.kind === BLANK) break;
      }
      if (rules ? atom.symbol < NAME_DOT : atom.kind === BLANK) isolated[isolatedCount++] = size;
      symbols[size] = atom.symbol;
      kinds[size] = atom.kind;
      offsets[size++] = at;
      at = atom.end;
    }
    for (let pad = 0; pad < PADDING; pad++) symbols[size + pad] = PAUSE;
    offsets[size] = at;
    block.size = size;
    block.isolatedCount = isolatedCount;
    return true;
  }
}
