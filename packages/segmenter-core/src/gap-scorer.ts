import { childSlot, NODE_WORDS, ROOT_BASE } from "@qieci/model-format";
import { type Block, LONGEST_GRAM } from "./block.ts";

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

/**
 * Scores every gap by all features that depend on characters alone.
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
export function scoreGaps({ nodes, types, typeWeights }: GapTables, block: Block): void {
  const { symbols, grams, scores, size } = block;
  for (let at = 0; at < size; at++) {
    const unigram = ROOT_BASE + symbols[at];
    grams[at * LONGEST_GRAM] = unigram;
    grams[at * LONGEST_GRAM + 1] = childSlot(nodes, unigram, symbols[at + 1]);
  }
  for (let at = 0; at < size; at++) {
    grams[at * LONGEST_GRAM + 2] = childSlot(nodes, grams[at * LONGEST_GRAM + 1], symbols[at + 2]);
  }
  for (let at = 0; at < size; at++) {
    grams[at * LONGEST_GRAM + 3] = childSlot(nodes, grams[at * LONGEST_GRAM + 2], symbols[at + 3]);
  }
  // The closing pause has weights for the gaps before it, and is a word to the beam.
  const last = size * LONGEST_GRAM;
  grams[last] = ROOT_BASE + symbols[size];
  grams[last + 1] = grams[last + 2] = grams[last + 3] = 0;

  // `sumN` is the running total of the gap N places after the next one to be finished.
  let sum0 = 0;
  let sum1 = 0;
  let sum2 = 0;
  let sum3 = 0;
  let sum4 = 0;
  let window = 0;
  for (let at = 0; at <= size; at++) {
    const first = at * LONGEST_GRAM;
    let slot = longer(grams[first], grams[first + 1]);
    slot = longer(longer(slot, grams[first + 2]), grams[first + 3]);
    const high = nodes[slot * NODE_WORDS + 1];
    const low = nodes[slot * NODE_WORDS + 2];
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
