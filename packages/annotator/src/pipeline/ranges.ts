import { wordAt } from "@qieci/segmenter-core";
import type { TypedSpan } from "../types.ts";
import { isAside } from "./kinds.ts";
import type { Tagged } from "./tagging.ts";
import type { Tokens } from "./tokens.ts";

/** A chunk or an entity, as a half-open range of token indices. */
export interface Range {
  start: number;
  end: number;
  type: string;
}

/** The most tokens that are labelled together, which bounds the objects that a lazy result holds. */
const LONGEST_PIECE = 512;

/** The index of the token after each piece. A piece is a sentence, or part of a very long one. */
export function pieceEnds(sentenceEnds: readonly number[]): readonly number[] {
  const isLong = (end: number, at: number): boolean =>
    end - startOf(sentenceEnds, at) > LONGEST_PIECE;
  if (!sentenceEnds.some(isLong)) return sentenceEnds;
  const ends: number[] = [];
  sentenceEnds.forEach((end, at) => {
    for (let cut = startOf(sentenceEnds, at) + LONGEST_PIECE; cut < end; cut += LONGEST_PIECE)
      ends.push(cut);
    ends.push(end);
  });
  return ends;
}

/** Where the sentence or piece starts that ends at `ends[at]`. */
export function startOf(ends: readonly number[], at: number): number {
  return at > 0 ? ends[at - 1] : 0;
}

/** A link, handle or emoji is in no chunk or entity, so a range is cut where it meets one. */
export function withoutAsides(ranges: Range[], { tokens: { kinds }, hasAsides }: Tagged): Range[] {
  if (!hasAsides) return ranges;
  const parts: Range[] = [];
  for (const range of ranges) {
    for (let start = range.start, end = start; end <= range.end; end++) {
      if (end < range.end && !isAside(kinds[end])) continue;
      if (end > start) parts.push({ start, end, type: range.type });
      start = end + 1;
    }
  }
  return parts;
}

export function addSpans(
  { text, starts, ends }: Tokens,
  ranges: readonly Range[],
  spans: TypedSpan[],
): void {
  for (const range of ranges) {
    const start = starts[range.start];
    const end = ends[range.end - 1];
    spans.push({ text: wordAt(text, start, end), start, end, type: range.type });
  }
}
