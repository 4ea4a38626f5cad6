import { childSlot, firstSlot, hasChildren, nodeWord } from "@qieci/model-format";
import { block, LONGEST_GRAM, ROOM, scores, scratch, symbols } from "./block.ts";

/** A gap is scored by the types of two symbols on each side, at `TYPE_BITS` each. */
export const TYPE_BITS = 3;
export const TYPE_WINDOWS: number = 1 << (TYPE_BITS * 4);

export interface GapTables {
  nodes: Int32Array;
  /** By symbol. */
  types: Uint8Array;
  /** By window of four types. */
  typeWeights: Int8Array;
}

/** The trie slot of the longest n-gram that starts at each symbol. */
const matches = new Int32Array(ROOM);

/**
 * Scores every gap of the block by all features that depend on characters alone.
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
export function scoreGaps(tables: GapTables): void {
  let growing = matchBigrams(tables.nodes, block.size);
  for (let length = 3; length <= LONGEST_GRAM; length++) {
    growing = extendMatches(tables.nodes, growing, length);
  }
  sumVectors(tables, block.size);
}

/** Lists, in `scratch`, the positions whose match may grow, and returns how many. */
function matchBigrams(nodes: Int32Array, size: number): number {
  let count = 0;
  for (let at = 0; at <= size; at++) {
    const next = symbols[at + 1];
    const unigram = firstSlot(symbols[at], next);
    const bigram = childSlot(nodes, unigram, next);
    matches[at] = longer(unigram, bigram);
    scratch[count] = at;
    count = (count + hasChildren(nodes, bigram)) | 0;
  }
  return count;
}

function extendMatches(nodes: Int32Array, growing: number, length: number): number {
  let count = 0;
  for (let index = 0; index < growing; index++) {
    const at = scratch[index];
    const shorter = matches[at];
    const gram = childSlot(nodes, shorter, symbols[(at + length - 1) | 0]);
    matches[at] = longer(shorter, gram);
    scratch[count] = at;
    count = (count + hasChildren(nodes, gram)) | 0;
  }
  return count;
}

function sumVectors({ nodes, types, typeWeights }: GapTables, size: number): void {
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
