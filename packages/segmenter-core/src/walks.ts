import { nodeWord } from "@qieci/core";
import { ROOM } from "./block.ts";

/*
 * Walks down the trie from many positions, which take each step together. Whoever fills these arrays is
 * done with them before it returns.
 */
/** Where each walk that may go on started, where its next node would be, and word 1 of what is there. */
export const walks: Int32Array = new Int32Array(ROOM);
export const places: Int32Array = new Int32Array(ROOM);
export const fetched: Int32Array = new Int32Array(ROOM);

/** Nearly every cache miss is here, in a loop so short that dozens are under way at once. */
export function fetchPlaces(nodes: Int32Array, count: number): void {
  // Four a turn, since the turn itself costs V8 more than a fetch. The spare ones read the first slot.
  places[count] = places[count + 1] = places[count + 2] = 0;
  for (let index = 0; index < count; index += 4) {
    fetched[index] = nodeWord(nodes, places[index], 1);
    fetched[index | 1] = nodeWord(nodes, places[index | 1], 1);
    fetched[index | 2] = nodeWord(nodes, places[index | 2], 1);
    fetched[index | 3] = nodeWord(nodes, places[index | 3], 1);
  }
}
