import { childPlace, firstSlot, hasChildren, ifLabelled, nodeWord } from "@qieci/core";
import { block, LONGEST_GRAM, ROOM, scores, symbols } from "./block.ts";
import type { MemberTables } from "./stored-segmenter.ts";

/** A gap is scored by the types of two symbols on each side, at `TYPE_BITS` each. */
export const TYPE_BITS = 3;
export const TYPE_WINDOWS: number = 1 << (TYPE_BITS * 4);

// These hold only within one call of `scoreGaps`.
/** The trie slot of the longest n-gram that starts at each symbol. */
const matches = new Int32Array(ROOM);
/** Where each walk down the trie that may go on started, where its next node would be, and word 1 there. */
const walks = new Int32Array(ROOM);
const places = new Int32Array(ROOM);
const fetched = new Int32Array(ROOM);

/**
 * Fills the block's `scores` from its `symbols`, by all features that depend on characters alone.
 *
 * The weights of an n-gram that starts at symbol s are a vector over six gaps. Compiling has summed
 * its character, lexicon, MI and AV weights and added in those of its prefixes, so each position adds
 * only the vector of its longest match.
 *
 *                    研   究   生   命
 *   gap       s-1   s   s+1  s+2  s+3  s+4
 *   研         a    a    a    a
 *   研究       b    b    b    b    b
 *   研究生     c    c    c    c    c    c      stored: a + b + c
 *
 * No loop branches on the data, so the processor overlaps their cache misses.
 */
export function scoreGaps({ nodes, types, typeWeights }: MemberTables): void {
  const { size } = block;
  matchCharacters(nodes, size);
  let count = size + 1;
  for (let length = 2; length <= LONGEST_GRAM; length++) {
    fetchPlaces(nodes, count);
    count = extendMatches(nodes, count, length);
  }
  sumVectors(nodes, types, typeWeights, size);
}

function matchCharacters(nodes: Int32Array, size: number): void {
  for (let at = 0, symbol = symbols[0]; at <= size; at++) {
    const next = symbols[(at + 1) | 0];
    const slot = firstSlot(symbol, next);
    matches[at] = slot;
    walks[at] = at;
    places[at] = childPlace(nodes, slot, next);
    symbol = next;
  }
}

/** Nearly every cache miss is here, in a loop so short that dozens are under way at once. */
function fetchPlaces(nodes: Int32Array, count: number): void {
  // Four a turn, since the turn itself costs V8 more than a fetch. The spare ones read the first slot.
  places[count] = places[count + 1] = places[count + 2] = 0;
  for (let index = 0; index < count; index += 4) {
    fetched[index] = nodeWord(nodes, places[index], 1);
    fetched[index | 1] = nodeWord(nodes, places[index | 1], 1);
    fetched[index | 2] = nodeWord(nodes, places[index | 2], 1);
    fetched[index | 3] = nodeWord(nodes, places[index | 3], 1);
  }
}

/** Grows the first `count` of `walks` to `length` where it can. Lists and counts those that may go on. */
function extendMatches(nodes: Int32Array, count: number, length: number): number {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const at = walks[index];
    const gram = ifLabelled(places[index], fetched[index], symbols[(at + length - 1) | 0]);
    const place = childPlace(nodes, gram, symbols[(at + length) | 0]);
    const mayGrow = hasChildren(nodes, gram);
    matches[at] = longer(matches[at], gram);
    walks[kept] = at;
    places[kept] = place;
    kept = (kept + mayGrow) | 0;
  }
  return kept;
}

function sumVectors(
  nodes: Int32Array,
  types: Uint8Array,
  typeWeights: Int8Array,
  size: number,
): void {
  // `sumN` is the running total of the gap N places after the next one to be finished.
  let sum0 = 0;
  let sum1 = 0;
  let sum2 = 0;
  let sum3 = 0;
  let sum4 = 0;
  let window = 0;
  for (let at = 0; at <= size; at++) {
    const high = nodeWord(nodes, matches[at], 1);
    const low = nodeWord(nodes, matches[at], 2);
    window = ((window << TYPE_BITS) | types[symbols[at]]) & (TYPE_WINDOWS - 1);
    if (at > 0) scores[at - 1] = (sum0 + ((low << 24) >> 24) + typeWeights[window]) | 0;
    sum0 = (sum1 + ((low << 16) >> 24)) | 0;
    sum1 = (sum2 + ((low << 8) >> 24)) | 0;
    sum2 = (sum3 + (low >> 24)) | 0;
    sum3 = (sum4 + ((high << 8) >> 24)) | 0;
    sum4 = high >> 24;
  }
}

/** `slot` if it matched, and otherwise `shorter`. */
function longer(shorter: number, slot: number): number {
  return slot | (shorter & ((slot - 1) >> 31));
}
