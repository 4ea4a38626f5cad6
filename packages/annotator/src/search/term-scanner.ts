import { type Segmenter, shortWord } from "@qieci/segmenter-core";
import { LATIN, PUNCTUATION, SYMBOL } from "../pipeline/kinds.ts";
import { HAN, isCodeClass, LETTER, loneTermLength } from "./character-classes.ts";
import { camelCaseEnd, keepsMark, Link, linkAt, linkEnd, numberEnd } from "./codes.ts";
import { FoldedText, JOINED, NORMALISED, PLAIN } from "./folded-text.ts";
import type { ListedTokens } from "./listed-tokens.ts";

/** The most characters that the lexicons know a word of. */
const LONGEST_LISTED = 4;
/** A batch covers about this many code units. */
const WINDOW = 512;
/** More terms than can start at one code unit. */
const MOST_TERMS_A_UNIT = 16;

/** A term in a batch is `start, end, form`. */
export const TERM_FIELDS = 3;
/** A step adds the terms of a window at most, and none is taken once the batch is this full. */
const FULL_BATCH = WINDOW * MOST_TERMS_A_UNIT * TERM_FIELDS;
/** `TermScanner.next` fills this, and it holds until the next call on any scanner. */
export const batch: Int32Array = new Int32Array(2 * FULL_BATCH);
/** The folded code units of the batch's window, which hold as long as the batch does. */
const units = new Uint16Array(WINDOW);

/** The most camel-case parts in a term that is not the whole name. */
const CAMEL_CASE_PARTS = 3;
/** One line break, with any indentation. */
const LINE_WRAP = /[\t\p{Zs}]*(?:\r\n?|[\n\u2028])[\t\p{Zs}]*/uy;

/**
 * Finds the terms to index, a batch at a time, in the order of their starts.
 *
 * Characters, listed words and the parts of codes are terms wherever they stand, however the text
 * is cut, so a query made of them cannot miss. Each token is a term besides. A whole word is thus
 * counted twice, which ranks it above the same characters inside or across other words.
 */
export class TermScanner {
  readonly text: FoldedText;
  private readonly segmenter: Segmenter;
  private readonly tokens: ListedTokens;
  private size = 0;
  private at = 0;
  private windowStart = 0;
  /** The first token that is not yet added. */
  private token = 0;
  /** The end of the run of Han characters that was last entered, and whether a line wraps there. */
  private hanEnd = 0;
  private wraps = false;
  /** 1 if the character before `at` is Han and starts no listed pair, and otherwise 0. */
  private followsLoose = 0;
  /** The end of the last token that is a listed word. */
  private listedWordEnd = -1;

  constructor(segmenter: Segmenter, tokens: ListedTokens) {
    this.segmenter = segmenter;
    this.tokens = tokens;
    this.text = new FoldedText(tokens.text, segmenter.folding);
  }

  /** The share of the text that the batches so far have covered. */
  get progress(): number {
    return this.at / this.tokens.text.length;
  }

  /** Fills `batch` and returns how many of its numbers are set, which is 0 at the end. */
  next(): number {
    this.size = 0;
    while (this.size === 0 && (this.at < this.tokens.text.length || this.hasPassedToken())) {
      this.scanWindow();
    }
    return this.size;
  }

  /** The term at `at` in the batch. Nearly all are one or two Han characters of the window. */
  term(at: number): string {
    const first = (batch[at] - this.windowStart) | 0;
    const length = (batch[at + 1] - batch[at]) | 0;
    if (batch[at + 2] === PLAIN && length <= 2 && first >= 0 && first + length <= WINDOW) {
      return shortWord(units[first], units[(first + length - 1) | 0], length);
    }
    return this.text.term(batch[at], batch[at + 1], batch[at + 2]);
  }

  private scanWindow(): void {
    const { text } = this.tokens;
    const from = this.at;
    const to = Math.min(from + WINDOW, text.length);
    const { folding } = this.text;
    for (let at = from; at < to; at++) units[at - from] = folding[text.charCodeAt(at)];
    this.windowStart = from;
    while (this.size < FULL_BATCH) {
      if (this.hasPassedToken()) this.addToken();
      else if (this.at >= to) break;
      else if (this.text.classAt(this.at) === HAN) this.stepHan(to);
      else this.stepOther(this.at);
    }
  }

  /** A code's step can pass the starts of tokens. */
  private hasPassedToken(): boolean {
    return this.token < this.tokens.count && this.tokens.starts[this.token] < this.at;
  }

  private add(start: number, end: number, form: number): void {
    this.size = put(this.size, start, end, form, 1);
  }

  private addToken(): void {
    const { starts, ends, kinds } = this.tokens;
    const index = this.token++;
    const kind = kinds[index];
    if (kind === PUNCTUATION || kind === SYMBOL) return;
    this.add(starts[index], ends[index], kind === LATIN ? NORMALISED : PLAIN);
  }

  private stepHan(windowEnd: number): void {
    const { at } = this;
    if (at >= this.hanEnd) {
      this.hanEnd = this.text.runEnd(at);
      this.wraps = this.afterWrap(this.hanEnd) > 0;
      this.followsLoose = 0;
    }
    const { hanEnd } = this;
    // The last characters before a line break are taken one by one, to keep the terms in order.
    const wrapStart = this.wraps ? hanEnd - LONGEST_LISTED + 1 : hanEnd;
    const to = Math.min(windowEnd, Math.max(wrapStart, at + 1));
    this.addHan(at, to);
    if (at >= wrapStart) this.addWrapped(at);
    const linkedEnd = to === hanEnd ? numberEnd(this.text, to) : 0;
    if (linkedEnd > 0) this.add(to - 1, linkedEnd, JOINED);
    this.at = to;
  }

  /** Its conditions are 1 or 0 and not branches, since the processor cannot guess them. */
  private addHan(from: number, to: number): void {
    const { count, starts, ends, listed } = this.tokens;
    let { size, token, followsLoose, listedWordEnd } = this;
    for (let at = from; at < to; at++) {
      const lengths = listed[at];
      const next = Math.min(token, count - 1);
      const tokenEnd = ends[next];
      const startsToken = Number(starts[next] === at);
      const isShort = Number(tokenEnd - at <= LONGEST_LISTED);
      const startsListedWord = startsToken & isShort & (lengths >> (tokenEnd - at));
      // A pair that no lexicon lists may be a name or a new word, unless it cuts into a listed word.
      const cutsListedWord = startsListedWord | Number(listedWordEnd === at);
      size = put(size, at - 1, at + 1, PLAIN, followsLoose & ~cutsListedWord);
      size = put(size, at, tokenEnd, PLAIN, startsToken);
      size = put(size, at, at + 1, PLAIN, 1);
      size = put(size, at, at + 2, PLAIN, (lengths >> 2) & 1);
      if (lengths >> 3 !== 0) {
        size = put(size, at, at + 3, PLAIN, (lengths >> 3) & 1);
        size = put(size, at, at + 4, PLAIN, lengths >> 4);
      }
      followsLoose = ~(lengths >> 2) & 1;
      listedWordEnd += (tokenEnd - listedWordEnd) & (0 - startsListedWord);
      token += startsToken;
    }
    this.size = size;
    this.token = token;
    this.followsLoose = followsLoose;
    this.listedWordEnd = listedWordEnd;
  }

  /** Adds the pair and the listed words that start at `start` and go on in the next line. */
  private addWrapped(start: number): void {
    const { text } = this.tokens;
    let joined = text.slice(start, this.hanEnd);
    for (let end = this.hanEnd; joined.length < LONGEST_LISTED; ) {
      const next = this.text.classAt(end) === HAN ? end : this.afterWrap(end);
      if (next === 0) return;
      joined += text[next];
      end = next + 1;
      if (joined.length === 2 || this.segmenter.wordBand(joined, 0, joined.length) > 0) {
        this.add(start, end, JOINED);
      }
    }
  }

  /** Where Han text goes on after a single line break at `at`, or 0. */
  private afterWrap(at: number): number {
    const unit = this.text.unitAt(at);
    if (unit > 0x20 && unit !== 0x2028 && unit !== 0x3000) return 0;
    LINE_WRAP.lastIndex = at;
    const goesOn =
      LINE_WRAP.test(this.tokens.text) && this.text.classAt(LINE_WRAP.lastIndex) === HAN;
    return goesOn ? LINE_WRAP.lastIndex : 0;
  }

  private stepOther(at: number): void {
    const { text, count, starts } = this.tokens;
    if (this.token < count && starts[this.token] === at) this.addToken();
    const characterClass = this.text.classAt(at);
    if (isCodeClass(characterClass)) {
      this.at = this.addCodePart(at, characterClass);
      return;
    }
    const length = loneTermLength(text, at, characterClass);
    if (length > 0) this.add(at, at + length, PLAIN);
    this.at = at + Math.max(length, 1);
  }

  /** Adds the terms that start with a run of digits or a camel-case part, and returns its end. */
  private addCodePart(start: number, runClass: number): number {
    const { text } = this;
    const startsRun = text.classAt(start - 1) !== runClass;
    const runEnd = startsRun ? text.runEnd(start) : -1;
    if (startsRun) this.addRun(start, runEnd);
    if (runClass !== LETTER) return runEnd;

    const partEnd = camelCaseEnd(text, start);
    for (let parts = 1, end = partEnd; end !== runEnd; parts++) {
      if (text.classAt(end) !== LETTER) {
        this.addRun(start, end);
        break;
      }
      this.add(start, end, NORMALISED);
      if (parts === CAMEL_CASE_PARTS) break;
      end = camelCaseEnd(text, end);
    }
    return partEnd;
  }

  private addRun(start: number, end: number): void {
    this.add(start, end, NORMALISED);
    const link = linkAt(this.text, end);
    if (link === Link.none) return;
    const linkedEnd = linkEnd(this.text, end, link);
    this.add(start, linkedEnd, keepsMark(link) ? NORMALISED : JOINED);
    // So that nodejs finds Node.js, and wifi finds Wi-Fi.
    if (link === Link.letters) this.add(start, linkedEnd, JOINED);
  }
}

/** Writes a term at `size` in the batch. The size that it returns counts the term if `keeps` is 1. */
function put(size: number, start: number, end: number, form: number, keeps: number): number {
  batch[size] = start;
  batch[(size + 1) | 0] = end;
  batch[(size + 2) | 0] = form;
  return (size + keeps * TERM_FIELDS) | 0;
}
