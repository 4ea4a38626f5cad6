import { vote } from "@qieci/bagging";
import { type Folding, unpackFolding } from "@qieci/model-format";
import { createBeamSearch } from "./beam-search.ts";
import {
  actions,
  block,
  CAPACITY,
  fixRuleGaps,
  kinds,
  LONGEST_GRAM,
  offsets,
  scores,
  shorten,
  splitAbove,
} from "./block.ts";
import { createGapScorer } from "./gap-scorer.ts";
import { hasLoneLetter, joinLetterWords } from "./rules/letter-words.ts";
import { createScanner, type Scan } from "./scanner.ts";
import type { StoredSegmenter } from "./stored-segmenter.ts";
import { KIND, TOKEN_KINDS, type TokenKind } from "./token-kind.ts";
import { LONGEST_USER_WORD, type UserWord } from "./user-words/dictionary-entry.ts";
import { UserDictionary } from "./user-words/user-dictionary.ts";
import { BAND_MASK } from "./word-class.ts";
import { createWordScorer, wordClassIn } from "./word-scorer.ts";

/** A full block may end inside a word, so its last symbols are read again with the next. */
const OVERLAP = LONGEST_USER_WORD + 56;
const wordSymbols = new Uint16Array(LONGEST_GRAM + 1);

interface Member {
  scoreGaps: () => void;
  search: () => void;
}

/** Runs a stored model over blocks of text. Segmenters that differ only in user words share one. */
export class Predictor {
  private readonly stored: StoredSegmenter;
  private readonly scan: Scan;
  private readonly members: Member[];
  private unpacked: Folding | undefined;

  constructor(stored: StoredSegmenter) {
    const { rules, beamWidth, margin } = stored.meta;
    this.stored = stored;
    this.scan = createScanner(stored.characters, rules);
    this.members = stored.members.map((tables) => ({
      scoreGaps: createGapScorer(tables),
      search: createBeamSearch(createWordScorer(tables), beamWidth, margin),
    }));
  }

  get folding(): Folding {
    this.unpacked ??= unpackFolding(this.stored.foldingPairs);
    return this.unpacked;
  }

  /** Fills the block and its boundaries from the offset `from`, and returns the offset of its end. */
  predict(text: string, from: number, dictionary: UserDictionary | undefined): number {
    this.scan(text, from, dictionary);
    if (this.members.length === 1) decide(this.members[0], text, dictionary);
    else decideByVote(this.members, text, dictionary);
    if (hasLoneLetter()) joinLetterWords(text, this.stored.letterWords, this.folding, dictionary);
    if (block.size === CAPACITY) shorten(CAPACITY - OVERLAP);
    return offsets[block.size];
  }

  dictionaryOf(words: readonly UserWord[]): UserDictionary {
    return new UserDictionary(words, this.folding, this.stored.characters, this.scan);
  }

  kindOf(word: string): TokenKind {
    this.scan(word, 0);
    const [first, ...others] = kinds.subarray(1, block.size);
    const isAlike = first === KIND.number || others.every((kind) => kind === first);
    return (isAlike && TOKEN_KINDS[first]) || "word";
  }

  wordBand(text: string, start: number, end: number): number {
    if (end <= start || end - start > LONGEST_GRAM) return 0;
    const { characters, members } = this.stored;
    for (let at = start; at < end; at++) wordSymbols[at - start] = characters[text.charCodeAt(at)];
    return wordClassIn(members[0].nodes, wordSymbols, 0, end - start) & BAND_MASK;
  }
}

function decide(member: Member, text: string, dictionary: UserDictionary | undefined): void {
  member.scoreGaps();
  fixRuleGaps();
  dictionary?.fixGaps(text);
  member.search();
}

function decideByVote(
  members: Member[],
  text: string,
  dictionary: UserDictionary | undefined,
): void {
  const ballots = members.map((member) => {
    decide(member, text, dictionary);
    return actions();
  });
  vote(ballots, scores);
  splitAbove(0);
}
