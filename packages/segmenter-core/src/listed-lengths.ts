import { childSlot, firstSlot, hasChildren, slotValue } from "@qieci/core";
import { FIRST_HAN, PAUSE } from "./alphabet.ts";
import { LONGEST_GRAM } from "./block.ts";
import { BAND_MASK } from "./word-class.ts";

const CHUNK = 2048;
// `findListedLengths` fills these for one chunk of text, and they hold only until its next.
const symbols = new Uint16Array(CHUNK + 2 * LONGEST_GRAM);
const found = new Uint8Array(CHUNK);
/** Where each walk that may go on started, and the node that it has reached. */
const walks = new Int32Array(CHUNK);
const slots = new Int32Array(CHUNK);

/**
 * `Segmenter.listedLengths`. It walks the trie from every position, all walks a step at a time. Cutting has
 * just put the same nodes in the cache, so nothing is fetched ahead.
 */
export function findListedLengths(
  characters: Uint16Array,
  nodes: Int32Array,
  text: string,
  start: number,
  end: number,
  lengths: Uint8Array,
): void {
  for (let from = start; from < end; from += CHUNK) {
    const count = Math.min(end - from, CHUNK);
    readSymbols(characters, text, from, Math.min(end - from, CHUNK + LONGEST_GRAM));
    let left = findPairs(nodes, count);
    for (let length = 3; length <= LONGEST_GRAM; length++) left = step(nodes, left, length);
    for (let at = 0; at < count; at++) lengths[(from - start + at) | 0] = found[at];
  }
}

/** All that is not Han, or lies beyond the `count` units, becomes a pause, which is in no word. */
function readSymbols(characters: Uint16Array, text: string, from: number, count: number): void {
  for (let at = 0; at < count; at++) {
    const symbol = characters[text.charCodeAt((from + at) | 0)];
    // A pause is 0, so a mask does without a branch.
    symbols[at] = symbol & ((FIRST_HAN - 1 - symbol) >> 31);
  }
  for (let at = count; at < count + LONGEST_GRAM; at++) symbols[at] = PAUSE;
}

/** Starts a walk at each of `count` symbols, and counts those that may go on. */
function findPairs(nodes: Int32Array, count: number): number {
  let kept = 0;
  for (let at = 0, symbol = symbols[0]; at < count; at++) {
    const next = symbols[(at + 1) | 0];
    const slot = childSlot(nodes, firstSlot(symbol, next), next);
    found[at] = hasBand(nodes, slot) << 2;
    kept = keep(nodes, kept, at, slot);
    symbol = next;
  }
  return kept;
}

/** Takes the first `count` walks to `length` symbols, and counts those that may go on. */
function step(nodes: Int32Array, count: number, length: number): number {
  let kept = 0;
  for (let walk = 0; walk < count; walk++) {
    const at = walks[walk];
    const slot = childSlot(nodes, slots[walk], symbols[(at + length - 1) | 0]);
    found[at] |= hasBand(nodes, slot) << length;
    kept = keep(nodes, kept, at, slot);
  }
  return kept;
}

function hasBand(nodes: Int32Array, slot: number): number {
  return (0 - (slotValue(nodes, slot) & BAND_MASK)) >>> 31;
}

/** A walk that cannot go on is written too, and then written over. */
function keep(nodes: Int32Array, kept: number, at: number, slot: number): number {
  walks[kept] = at;
  slots[kept] = slot;
  return (kept + hasChildren(nodes, slot)) | 0;
}
