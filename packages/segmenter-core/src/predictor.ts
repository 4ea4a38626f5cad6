import { vote } from "@qieci/bagging";
import { childSlot, type Folding, ROOT_BASE, slotValue, unpackFolding } from "@qieci/model-format";
import { BeamSearch } from "./beam-search.ts";
import { type Block, LONGEST_GRAM } from "./block.ts";
import { scoreGaps } from "./gap-scorer.ts";
import { Scanner } from "./scanner.ts";
import type { StoredSegmenter } from "./stored-segmenter.ts";
import { KIND, TOKEN_KINDS, type TokenKind } from "./token-kind.ts";
import type { UserDictionary } from "./user-dictionary.ts";
import { WordScorer } from "./word-scorer.ts";

/** The low bits of a trie node's value are its word's frequency band. */
export const BAND_BITS = 3;

/** Runs a stored model over blocks of text. Segmenters that differ only in user words share one. */
export class Predictor {
  private readonly stored: StoredSegmenter;
  private readonly scanner: Scanner;
  private readonly searches: BeamSearch[];
  private unpacked: Folding | undefined;

  constructor(stored: StoredSegmenter) {
    const { rules, beamWidth, margin } = stored.meta;
    this.stored = stored;
    this.scanner = new Scanner(stored.characters, rules);
    this.searches = stored.members.map(
      ({ wordWeights, nodes }) =>
        new BeamSearch(new WordScorer(wordWeights, nodes), beamWidth, margin),
    );
  }

  get folding(): Folding {
    this.unpacked ??= unpackFolding(this.stored.foldingPairs);
    return this.unpacked;
  }

  /** Reads the block of `text` that starts at `from`, and decides its gaps. */
  predict(text: string, from: number, dictionary: UserDictionary | undefined): Block {
    const block = this.scanner.scan(text, from, dictionary);
    const voters = this.searches.length;
    const ballots: Uint8Array[] = [];
    for (let member = 0; member < voters; member++) {
      scoreGaps(this.stored.members[member], block);
      block.fixGaps();
      dictionary?.fixGaps(text, block);
      this.searches[member].decode(block);
      if (voters > 1) ballots.push(block.splits.slice(0, block.size + 1));
    }
    if (voters > 1) vote(ballots, block.size + 1, block.splits);
    return block;
  }

  kindOf(word: string): TokenKind {
    const { kinds, size } = this.scanner.scan(word, 0);
    const alike = size > 1 && kinds.subarray(1, size).every((kind) => kind === kinds[1]);
    return ((alike || (size > 1 && kinds[1] === KIND.number)) && TOKEN_KINDS[kinds[1]]) || "word";
  }

  wordBand(text: string, start: number, end: number): number {
    if (end <= start || end - start > LONGEST_GRAM) return 0;
    const { characters, members } = this.stored;
    const { nodes } = members[0];
    let slot = ROOT_BASE + characters[text.charCodeAt(start)];
    for (let at = start + 1; at < end; at++) {
      slot = childSlot(nodes, slot, characters[text.charCodeAt(at)]);
    }
    return slotValue(nodes, slot) & ((1 << BAND_BITS) - 1);
  }
}
