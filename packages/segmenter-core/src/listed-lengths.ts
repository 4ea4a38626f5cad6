import { childPlace, firstSlot, hasChildren, ifLabelled, slotValue } from "@qieci/core";
import { FIRST_HAN, PAUSE } from "./alphabet.ts";
import { LONGEST_GRAM } from "./block.ts";
import { fetched, fetchPlaces, places, walks } from "./walks.ts";
import { BAND_MASK } from "./word-class.ts";

const CHUNK = 1024;
// `findListedLengths` fills these for one chunk of text, and they hold only until its next.
const symbols = new Uint16Array(CHUNK + LONGEST_GRAM);
const found = new Uint8Array(CHUNK);

/** `Segmenter.listedLengths`. It walks the trie from every position, all walks a step at a time. */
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
    readSymbols(characters, text, from, end, count + LONGEST_GRAM);
    for (let at = 0; at < count; at++) {
      const next = symbols[(at + 1) | 0];
      places[at] = childPlace(nodes, firstSlot(symbols[at], next), next);
      walks[at] = at;
      found[at] = 0;
    }
    for (let length = 2, left = count; length <= LONGEST_GRAM; length++) {
      fetchPlaces(nodes, left);
      left = step(nodes, left, length);
    }
    for (let at = 0; at < count; at++) lengths[from - start + at] = found[at];
  }
}

/** All that is not Han, or lies beyond `end`, becomes a pause, which is in no word. */
function readSymbols(
  characters: Uint16Array,
  text: string,
  from: number,
  end: number,
  count: number,
): void {
  for (let at = 0; at < count; at++) {
    const symbol = from + at < end ? characters[text.charCodeAt(from + at)] : PAUSE;
    // A pause is 0, so a mask does without a branch.
    symbols[at] = symbol & ((FIRST_HAN - 1 - symbol) >> 31);
  }
}

/** Takes the first `count` walks to `length` symbols, and counts those that may go on. */
function step(nodes: Int32Array, count: number, length: number): number {
  let kept = 0;
  for (let walk = 0; walk < count; walk++) {
    const at = walks[walk];
    const slot = ifLabelled(places[walk], fetched[walk], symbols[(at + length - 1) | 0]);
    const hasBand = (0 - (slotValue(nodes, slot) & BAND_MASK)) >>> 31;
    const place = childPlace(nodes, slot, symbols[(at + length) | 0]);
    const mayGoOn = hasChildren(nodes, slot);
    found[at] |= hasBand << length;
    places[kept] = place;
    walks[kept] = at;
    kept = (kept + mayGoOn) | 0;
  }
  return kept;
}
