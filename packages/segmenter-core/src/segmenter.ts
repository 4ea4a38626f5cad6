import type { Folding, ModelBytes } from "@qieci/model-format";
import { type DictionaryEntry, toUserWord } from "./dictionary-entry.ts";
import { Predictor } from "./predictor.ts";
import { readSegmenter } from "./stored-segmenter.ts";
import { BLANK, type TokenKind } from "./token-kind.ts";
import { SpanBuffer, type TokenSpans } from "./token-spans.ts";
import { UserDictionary } from "./user-dictionary.ts";

const spanBuffer = new SpanBuffer();

/**
 * Cuts text into words. White space is never a word, and every other character lies in exactly one.
 *
 * @example
 * new Segmenter(bytes).cut("她从小学习钢琴"); // ["她", "从小", "学习", "钢琴"]
 */
export class Segmenter {
  private readonly predictor: Predictor;
  private dictionary: UserDictionary | undefined;

  /** Opens a model, or shares the model of another segmenter without its user words. */
  constructor(model: ModelBytes | Segmenter) {
    this.predictor =
      model instanceof Segmenter ? model.predictor : new Predictor(readSegmenter(model));
  }

  /** Folds width, letter case and script, one code unit to one. */
  get folding(): Folding {
    return this.predictor.folding;
  }

  cut(text: string): string[] {
    const words: string[] = [];
    for (let from = 0; from < text.length; ) {
      const block = this.predictor.predict(text, from, this.dictionary);
      const { boundaries, offsets, kinds } = block;
      const count = block.collectBoundaries();
      for (let at = 0; at < count; at++) {
        const end = offsets[boundaries[at + 1]];
        if (kinds[boundaries[at]] !== BLANK) words.push(text.slice(from, end));
        from = end;
      }
    }
    return words;
  }

  /** The words as offsets and kinds. The next call, on any segmenter, reuses the arrays. */
  spans(text: string): TokenSpans {
    const spans = spanBuffer.cleared();
    for (let from = 0; from < text.length; ) {
      const block = this.predictor.predict(text, from, this.dictionary);
      spans.append(block);
      from = block.offsets[block.size];
    }
    return spans;
  }

  /** A segmenter with this one's model and user words, and these too. A later entry replaces an earlier. */
  withDictionary(entries: Iterable<DictionaryEntry>): Segmenter {
    if (typeof entries !== "object" || typeof entries?.[Symbol.iterator] !== "function") {
      throw new TypeError("A dictionary must be a list of words or of { word, tag } entries.");
    }
    const words = (this.dictionary?.words ?? []).concat(Array.from(entries, toUserWord));
    const segmenter = new Segmenter(this);
    if (words.length > 0) segmenter.dictionary = new UserDictionary(words, this.folding);
    return segmenter;
  }

  /** The kind of a word that was cut elsewhere. It leaves the result of `spans` as it is. */
  kindOf(word: string): TokenKind {
    const entry = this.dictionary?.find(word);
    return entry && entry.split === undefined ? "user" : this.predictor.kindOf(word);
  }

  /** The tag that the dictionary gives a token of the kind "user". */
  userTag(word: string): string | undefined {
    return this.dictionary?.find(word)?.tag;
  }

  /**
   * How common the model's lexicons say `text.slice(start, end)` is, from 1 (rare) to 7.
   * It is 0 for a string that they lack, and for any of more than four characters.
   */
  wordBand(text: string, start: number, end: number): number {
    return this.predictor.wordBand(text, start, end);
  }
}
