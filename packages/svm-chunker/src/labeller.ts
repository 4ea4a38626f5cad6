import { type Folding, joinWords, recallSentence, type WordSpans } from "@qieci/core";
import type { ModelBytes } from "@qieci/model-format";
import { favour, listChoices, typeOfChoice, wordOfChoice } from "./choices.ts";
import { BLOCK, describeWord, FIRST_TAG, ROW, rows, UNSEEN_TAG, WINDOW } from "./columns.ts";
import { hashProbes } from "./features.ts";
import { appendRanges, type LabelledRange, OUTSIDE } from "./labels.ts";
import { addWeights } from "./scorer.ts";
import { path, search } from "./search.ts";
import { type LaterLabeller, openLabeller, type StoredLabeller } from "./stored-labeller.ts";

/**
 * Labels the words `from` up to `to` as one sentence. `tagIds` and the ranges that come back are
 * indexed as `spans` is.
 */
export type SpanLabeller = (
  text: string,
  spans: WordSpans,
  from: number,
  to: number,
  tagIds: ArrayLike<number>,
) => LabelledRange[];

/** The labels of format 1. Every labeller fills and reads them within one call. */
const labels = new Uint8Array(BLOCK);

/**
 * Finds flat, typed ranges of words, such as phrase chunks or named entities.
 *
 * @example
 * new Labeller(bytes).label(["the", "cat", "sat"], ["DT", "NN", "VBD"]);
 * // [{ start: 0, end: 2, type: "NP" }, { start: 2, end: 3, type: "VP" }]
 */
export class Labeller {
  /** The types of range that the model can give. */
  readonly types: readonly string[];
  readonly #model: StoredLabeller;
  readonly #tagIds: ReadonlyMap<string, number>;

  constructor(bytes: ModelBytes) {
    this.#model = openLabeller(bytes);
    const { types, tags } = this.#model;
    this.#tagIds = new Map(tags.map((tag, index) => [tag, FIRST_TAG + index]));
    this.types = types.toSorted();
  }

  /** Labels one sentence. A tag that the model never saw leaves the choice to the words. */
  label(words: readonly string[], tags: readonly string[]): LabelledRange[] {
    if (words.length !== tags.length) {
      throw new RangeError(`Got ${words.length} words but ${tags.length} tags.`);
    }
    const { text, spans } = joinWords(words);
    return this.forTags(tags)(text, spans, 0, words.length, [...tags.keys()]);
  }

  /** For a pipeline that holds words as offsets and tags as indices into `tagNames`. */
  forTags(tagNames: readonly string[]): SpanLabeller {
    const ownIds = Int32Array.from(tagNames, (tag) => this.#tagIds.get(tag) ?? UNSEEN_TAG);
    return (text, spans, from, to, tagIds) => this.#label(text, spans, from, to, tagIds, ownIds);
  }

  /** Whether the model was adapted to this very sentence, and so gives it the ranges it was taught. */
  recalls(text: string, spans: WordSpans, from: number, to: number): boolean {
    const { taught, folding } = this.#model;
    return recallSentence(taught, text, spans, from, to, folding) !== undefined;
  }

  #label(
    text: string,
    spans: WordSpans,
    from: number,
    to: number,
    tagIds: ArrayLike<number>,
    ownIds: Int32Array,
  ): LabelledRange[] {
    const { types, taught, folding, first, later } = this.#model;
    const ranges: LabelledRange[] = [];
    const recalled = recallSentence(taught, text, spans, from, to, folding);
    if (recalled) {
      appendRanges(ranges, types, recalled, from, to - from);
      return ranges;
    }
    for (let start = from; start < to; start += BLOCK) {
      const count = Math.min(BLOCK, to - start);
      fillRows(text, spans, start, count, tagIds, ownIds, folding);
      first?.labeller.label(count, labels);
      if (later) appendPath(ranges, types, start, searchRows(later, count, first !== undefined));
      else appendRanges(ranges, types, labels, start, count);
    }
    return ranges;
  }
}

function fillRows(
  text: string,
  { starts, ends }: WordSpans,
  from: number,
  count: number,
  tagIds: ArrayLike<number>,
  ownIds: Int32Array,
  folding: Folding,
): void {
  let at = WINDOW * ROW;
  for (let word = from; word < from + count; word++, at += ROW) {
    const tag = ownIds[tagIds[word]] ?? UNSEEN_TAG;
    describeWord(rows, at, text, starts[word], ends[word], tag, folding);
  }
  for (let place = 0; place < WINDOW * ROW; place++) rows[place] = rows[at + place] = 0;
}

function searchRows(model: LaterLabeller, count: number, hasHints: boolean): number {
  const { meta, templates } = model;
  hashProbes(templates, count);
  addWeights(templates, model.cells, listChoices(model.candidates, count));
  if (hasHints) favour(labels, count, meta.margin);
  return search(model.transitions, count, meta.beam);
}

/** Appends the ranges of `path` from `first` on, whose first word is `from`. */
function appendPath(
  ranges: LabelledRange[],
  types: readonly string[],
  from: number,
  first: number,
): void {
  for (let at = first, start = from; at < path.length; at++) {
    const end = from + wordOfChoice(path[at]) + 1;
    const type = typeOfChoice(path[at]);
    if (type !== OUTSIDE) ranges.push({ start, end, type: types[type - 1] });
    start = end;
  }
}
