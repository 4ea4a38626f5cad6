/** A half-open range of word indices. */
export interface LabelledRange {
  start: number;
  end: number;
  type: string;
}

/** A word's label is the number of its range's type, and its place in the range: | type: 6 bits | place: 2 | */
export const PLACE_BITS = 2;
export const PLACES: number = 1 << PLACE_BITS;
export const SINGLE = 0;
export const BEGIN = 1;
export const INSIDE = 2;
export const END = 3;
export const MOST_TYPES = 63;

/**
 * A word in no range is a single word of type 0, so its label is 0 too. That type also stands for what
 * lies beyond a sentence. A model's `types` are numbered from 1.
 */
export const OUTSIDE = 0;

export function labelOf(type: number, place: number): number {
  return (type << PLACE_BITS) | place;
}

export function typeOf(label: number): number {
  return label >> PLACE_BITS;
}

export function placeOf(label: number): number {
  return label & (PLACES - 1);
}

export function startsRange(label: number): boolean {
  return placeOf(label) <= BEGIN;
}

/** Every label that a word of one of these types can have. */
export function labelsOfTypes(types: Iterable<number>): number[] {
  return [...types].flatMap((type) =>
    type === OUTSIDE ? OUTSIDE : [SINGLE, BEGIN, INSIDE, END].map((place) => labelOf(type, place)),
  );
}

/** Labels the words from `start` up to `end` as one range. */
export function spellRange(labels: Uint8Array, start: number, end: number, type: number): void {
  for (let word = start + 1; word < end - 1; word++) labels[word] = labelOf(type, INSIDE);
  labels[end - 1] = labelOf(type, END);
  labels[start] = labelOf(type, end - start > 1 ? BEGIN : SINGLE);
}

/** Appends the ranges that `labels` spell for the `count` words from `first` on. */
export function appendRanges(
  ranges: LabelledRange[],
  types: readonly string[],
  labels: Uint8Array,
  first: number,
  count: number,
): void {
  for (let start = 0, end = 1; start < count; start = end++) {
    while (end < count && !startsRange(labels[end])) end++;
    const type = typeOf(labels[start]);
    if (type !== OUTSIDE) {
      ranges.push({ start: first + start, end: first + end, type: types[type - 1] });
    }
  }
}
