import type { Folding } from "@qieci/core";
import { BLOCK, describeWord, FIRST_TAG, ROW, rows as sentenceRows, WINDOW } from "../columns.ts";
import { type LabelledRange, MOST_TYPES, OUTSIDE, spellRange } from "../labels.ts";

export interface LabelledSentence {
  words: readonly string[];
  tags: readonly string[];
  /** Flat: no two overlap. */
  ranges: readonly LabelledRange[];
  /** How many times the sentence counts; 1 by default. */
  weight?: number;
}

/** All sentences end to end as rows, with `WINDOW` empty rows around each. */
export interface EncodedCorpus {
  /** The first has the number 1. */
  types: string[];
  tags: string[];
  rows: Int32Array;
  /** The right label of each row. */
  gold: Uint8Array;
  /** The label that a model of format 1 gives each row, if that is what is being adapted. */
  hints?: Uint8Array;
  sentences: Stretch[];
}

/** Consecutive rows, `BLOCK` at most. */
export interface Stretch {
  start: number;
  count: number;
  weight: number;
}

const MOST_TAGS = 1000;

/** The `known` types and tags keep their numbers. */
export function encodeCorpus(
  source: readonly LabelledSentence[],
  folding: Folding,
  known: Pick<EncodedCorpus, "types" | "tags"> = { types: [], tags: [] },
): EncodedCorpus {
  const size = source.reduce((sum, { words }) => sum + words.length + WINDOW, WINDOW);
  const rows = new Int32Array(size * ROW);
  const gold = new Uint8Array(size);
  const types = [
    ...new Set([...known.types, ...source.flatMap(({ ranges }) => ranges.map(({ type }) => type))]),
  ];
  const tagIds = new Map(known.tags.map((tag, id) => [tag, id]));
  const sentences: Stretch[] = [];
  let start = WINDOW;
  source.forEach((sentence, number) => {
    const { words, tags, weight = 1 } = sentence;
    if (!(weight > 0 && weight < Infinity)) {
      throw new RangeError(`Sentence ${number + 1} has the weight ${weight}; it must be above 0.`);
    }
    gold.set(labelsOf(sentence, number + 1, types), start);
    words.forEach((word, index) => {
      const tag = FIRST_TAG + idOf(tagIds, tags[index]);
      describeWord(rows, (start + index) * ROW, word, 0, word.length, tag, folding);
    });
    for (let first = 0; first < words.length; first += BLOCK) {
      sentences.push({
        start: start + first,
        count: Math.min(BLOCK, words.length - first),
        weight,
      });
    }
    start += words.length + WINDOW;
  });

  if (types.length === 0)
    throw new RangeError("The sentences hold no labelled range to learn from.");
  if (types.length > MOST_TYPES || tagIds.size > MOST_TAGS) {
    throw new RangeError(
      `The sentences hold ${types.length} types of range and ${tagIds.size} tags; the limits are ${MOST_TYPES} and ${MOST_TAGS}.`,
    );
  }
  return { types, tags: [...tagIds.keys()], rows, gold, sentences };
}

/** Makes `count` words, from the corpus's row `start` on, the sentence that is being labelled. */
export function loadRows({ rows }: EncodedCorpus, start: number, count: number): void {
  sentenceRows.set(rows.subarray((start - WINDOW) * ROW, (start + count + WINDOW) * ROW));
}

function idOf(ids: Map<string, number>, name: string): number {
  if (!ids.has(name)) ids.set(name, ids.size);
  return ids.get(name) as number;
}

export function labelsOf(
  { words, tags, ranges }: LabelledSentence,
  number: number,
  types: readonly string[],
): Uint8Array {
  if (words.length !== tags.length) {
    throw new RangeError(`Sentence ${number} has ${words.length} words but ${tags.length} tags.`);
  }
  const labels = new Uint8Array(words.length);
  for (const { start, end, type } of ranges) {
    const fits = Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start < end;
    if (!fits || end > words.length || labels.subarray(start, end).some((it) => it !== OUTSIDE)) {
      throw new RangeError(
        `Sentence ${number} has a range ${start}-${end} that is empty, leaves its words or overlaps another.`,
      );
    }
    spellRange(labels, start, end, types.indexOf(type) + 1);
  }
  return labels;
}
