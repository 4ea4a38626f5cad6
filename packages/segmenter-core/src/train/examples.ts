import { PAUSE } from "../alphabet.ts";
import { block, symbols as blockSymbols, isolated as isolatedSymbols, offsets } from "../block.ts";
import { type ScanTables, scan } from "../scanner.ts";

/**
 * A corpus as one row of symbols. Features never look past a pause, so each clause between two is an
 * example of its own.
 */
export interface Examples {
  symbols: Uint16Array;
  /** By symbol: 1 if a word starts there. */
  gold: Uint8Array;
  /** By symbol: 1 if the rules cut it off on both sides. */
  isolated: Uint8Array;
  /** Clause n lies between the pauses at `pauses[n]` and `pauses[n + 1]`. */
  pauses: Int32Array;
  /** Sentence n has the clauses from `firstClauses[n]` up to `firstClauses[n + 1]`. */
  firstClauses: Int32Array;
}

const ALPHANUMERIC = /[a-z\d]/i;

/** Where a corpus and the rules disagree, the rules stand, as they do in decoding. */
export function toExamples(
  sentences: readonly (readonly string[])[],
  tables: ScanTables,
): Examples {
  const room = sentences.reduce((sum, words) => sum + words.join(" ").length * 2 + 1, 2);
  const symbols = new Uint16Array(room);
  const gold = new Uint8Array(room).fill(1);
  const isolated = new Uint8Array(room);
  const pauses = [0];
  const firstClauses = [0];
  let size = 1;
  const endClause = (): void => {
    if (size - 1 > pauses[pauses.length - 1]) pauses.push(size++);
  };

  for (const words of sentences) {
    let text = "";
    const starts = new Set<number>();
    for (const word of words) {
      if (ALPHANUMERIC.test(word[0] ?? "") && ALPHANUMERIC.test(text.slice(-1))) text += " ";
      starts.add(text.length);
      text += word;
    }
    for (let from = 0; from < text.length; ) {
      from = scan(tables, text, from);
      const alone = new Set(isolatedSymbols.subarray(0, block.isolatedCount));
      for (let at = 1; at < block.size; at++) {
        if (alone.has(at) && blockSymbols[at] === PAUSE) {
          endClause();
          continue;
        }
        symbols[size] = blockSymbols[at];
        isolated[size] = Number(alone.has(at));
        const fixed = at === 1 || alone.has(at) || alone.has(at - 1);
        gold[size++] = Number(fixed || starts.has(offsets[at]));
      }
      endClause();
    }
    firstClauses.push(pauses.length - 1);
  }
  return {
    symbols: symbols.slice(0, size),
    gold: gold.slice(0, size + 1),
    isolated: isolated.slice(0, size),
    pauses: Int32Array.from(pauses),
    firstClauses: Int32Array.from(firstClauses),
  };
}
