import { type GrowingTrie, pick, type Random, shuffle } from "@qieci/core/train";
import type { ScanTables } from "../scanner.ts";
import { toExamples } from "./examples.ts";
import { walkGrams } from "./grams.ts";
import type { Passage } from "./passages.ts";

/** The text on which a pruned model is made to score as the whole one does. All is by symbol. */
export interface PruningText {
  symbols: Uint16Array;
  /** `UNLABELLED` where the model decides the gap before the symbol. */
  gold: Uint8Array;
  /** The node of the longest n-gram that starts there. */
  longest: Int32Array;
}

interface Texts {
  passages: readonly Passage[];
  lines: readonly string[];
  /** Of the lexicons. Each is set between two words of the corpus, since most occur in no text. */
  words: readonly string[];
}

export function pruningText(
  { passages, lines, words }: Texts,
  trie: GrowingTrie,
  tables: ScanTables,
  random: Random,
): PruningText {
  const real = passages.filter(({ isMadeUp }) => !isMadeUp).map(({ pieces }) => pieces);
  const neighbours = real.flat().filter(({ isWord }) => isWord);
  const neighbour = (): string => pick(neighbours, random)?.text ?? "";
  const texts = real
    .map((pieces) => pieces.map(({ text }) => text).join(""))
    .concat(
      lines,
      words.map((word) => neighbour() + word + neighbour()),
    );
  const examples = toExamples(
    shuffle(texts, random).map((text) => ({
      pieces: [{ text, isWord: false }],
      weight: 1,
      isMadeUp: false,
    })),
    tables,
  );
  const longest = new Int32Array(examples.symbols.length);
  walkGrams(examples, (parent, symbol, at) => {
    const node = trie.child(parent, symbol);
    if (node !== 0) longest[at] = node;
    return node;
  });
  return { symbols: examples.symbols, gold: examples.gold, longest };
}
