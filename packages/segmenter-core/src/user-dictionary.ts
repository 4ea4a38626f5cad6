import { type Folding, mix } from "@qieci/model-format";
import { type Block, CERTAIN } from "./block.ts";
import { cutPoints, LONGEST_USER_WORD, type UserWord } from "./dictionary-entry.ts";
import { BLANK, KIND } from "./token-kind.ts";
import { EMPTY_HASH, GOES_ON, MAY_END, WordIndex } from "./word-index.ts";

/** A match is these four numbers in a row. Matches of one length in code units form a list. */
const [START, END, WORD, NEXT, MATCH_FIELDS] = [0, 1, 2, 3, 4];
const matches: number[] = [0, 0, 0, 0];
const listsByLength = new Int32Array(LONGEST_USER_WORD + 1);

/**
 * Fixes the gaps of user words before decoding. A word must start and end between symbols, so none
 * cuts into a Latin word, a number, a link or a grapheme. Of two that overlap, the longer wins, and
 * then the earlier.
 */
export class UserDictionary {
  readonly words: readonly UserWord[];
  /** The folded code units of the words, outside the common Han range. */
  private readonly marks: ReadonlySet<number>;
  private readonly folding: Folding;
  private readonly index: WordIndex;
  private readonly splitting: Uint8Array;

  constructor(words: readonly UserWord[], folding: Folding) {
    this.words = words;
    this.folding = folding;
    this.index = new WordIndex(
      words.map(({ word }) => word),
      folding,
    );
    this.splitting = Uint8Array.from(words, ({ split }) => Number(split !== undefined));
    this.marks = marksOf(words, folding);
  }

  /** Whether a user word can hold this mark, so that a block must not end at it. */
  spans(unit: number): boolean {
    return this.marks.has(this.folding[unit]);
  }

  find(word: string): UserWord | undefined {
    let hash = EMPTY_HASH;
    for (let at = 0; at < word.length; at++) hash = mix(hash, this.folding[word.charCodeAt(at)]);
    return this.words[this.index.find(word, 0, word.length, hash)];
  }

  fixGaps(text: string, block: Block): void {
    const longest = this.match(text, block);
    if (longest === 0) return;
    // The decoder has yet to fill `splits`, so it can hold which symbols are taken.
    const taken = block.splits.fill(0, 0, block.size);
    for (let length = longest; length > 0; length--) {
      for (let match = listsByLength[length]; match > 0; match = matches[match + NEXT]) {
        const start = matches[match + START];
        const end = matches[match + END];
        // No earlier match is shorter, so one that overlaps this covers one of its ends.
        if (taken[start] + taken[end - 1] > 0) continue;
        const word = matches[match + WORD];
        const split = this.splitting[word] === 1 ? this.words[word].split : undefined;
        if (split === true) {
          splitAtWeakest(block, start, end);
          continue;
        }
        for (let at = start; at < end; at++) {
          taken[at] = 1;
          block.scores[at] = -CERTAIN;
        }
        block.scores[start] = block.scores[end] = CERTAIN;
        if (split) splitInto(block, start, end, split);
        else block.kinds[start] = KIND.user;
      }
      listsByLength[length] = 0;
    }
  }

  /** Lists every match by length, earliest first, and returns the greatest length. */
  private match(text: string, block: Block): number {
    const { folding, index } = this;
    const { filter } = index;
    const { offsets, size, boundaries: candidates } = block;
    const mask = filter.length - 1;
    const limit = offsets[size];

    // Two characters rule out most places, with no branch to mispredict.
    let count = 0;
    for (let symbol = 1; symbol < size; symbol++) {
      const at = offsets[symbol];
      const first = mix(EMPTY_HASH, folding[text.charCodeAt(at)]);
      const second = mix(first, folding[text.charCodeAt(Math.min(at + 1, limit - 1))]);
      const flags = filter[first & mask];
      candidates[count] = symbol;
      count += (flags >> 1) | (flags & (-filter[second & mask] >>> 31));
    }

    let longest = 0;
    let free = MATCH_FIELDS;
    while (count > 0) {
      const start = candidates[--count];
      const from = offsets[start];
      const stop = Math.min(limit, from + LONGEST_USER_WORD);
      let end = start + 1;
      for (let at = from, hash = EMPTY_HASH, flags = GOES_ON; at < stop && flags & GOES_ON; ) {
        hash = mix(hash, folding[text.charCodeAt(at++)]);
        flags = filter[hash & mask];
        if (offsets[end] < at) end++;
        if ((flags & MAY_END) === 0 || offsets[end] !== at) continue;
        const word = index.find(text, from, at, hash);
        if (word < 0) continue;
        matches[free + START] = start;
        matches[free + END] = end;
        matches[free + WORD] = word;
        matches[free + NEXT] = listsByLength[at - from];
        listsByLength[at - from] = free;
        free += MATCH_FIELDS;
        longest = Math.max(longest, at - from);
      }
    }
    return longest;
  }
}

function splitAtWeakest({ scores }: Block, start: number, end: number): void {
  let weakest = start + 1;
  for (let gap = start + 2; gap < end; gap++) if (scores[gap] > scores[weakest]) weakest = gap;
  if (weakest < end) scores[weakest] = CERTAIN;
}

function splitInto(block: Block, start: number, end: number, parts: readonly string[]): void {
  const { scores, offsets, kinds } = block;
  const cuts = cutPoints(parts);
  for (let symbol = start, length = 0; symbol < end; symbol++) {
    if (kinds[symbol] === BLANK) scores[symbol] = CERTAIN;
    else length += offsets[symbol + 1] - offsets[symbol];
    if (kinds[symbol] === BLANK || cuts.has(length)) scores[symbol + 1] = CERTAIN;
  }
}

function marksOf(words: readonly UserWord[], folding: Folding): Set<number> {
  const marks = new Set<number>();
  for (const { word } of words) {
    for (let at = 0; at < word.length; at++) {
      const unit = folding[word.charCodeAt(at)];
      if (unit < 0x3400 || unit > 0x9fff) marks.add(unit);
    }
  }
  return marks;
}
