import { mix } from "@qieci/core";
import { BLOCK, pairKey, ROW, rows, WINDOW } from "./columns.ts";

/**
 * Where a feature's two values lie, ascending, counted from the start of the labelled word's row.
 * A single value is paired with itself.
 */
export type PlacedTemplate = [number, number];

export const MOST_TEMPLATES = 512;

/**
 * A feature has a cell of the weights for each type, and a cell has a weight for each place in a range.
 * Templates that differ only in their offset share a hash, so the cells that a word gives to itself and
 * its neighbours lie side by side, from that hash on. Features overlap, and training fits them as they lie.
 *
 *   | type 0: offset -2 | -1 | 0 | 1 | 2 | type 1: offset -2 | -1 | ...
 */
const OFFSETS = 2 * WINDOW + 1;

/** Odd and dense in bits, so that it spreads the small numbers that tell probes apart. */
const PROBE_SALT = 0x2545f491;
/** There are no more pairs of columns at each distance. */
const MOST_PROBES = ROW * ROW * OFFSETS;
const PROBE_SIZE = 3;
const STRIDE = BLOCK + 2 * WINDOW;

/** The templates that differ only in their offset are one probe, which is hashed once a word. */
export interface CompiledTemplates {
  /** For each probe: | first value's place in its row | second's, from the same row | seed | */
  probes: Int32Array;
  /** For each template: where its probe's hash lies for the first word. */
  features: Int32Array;
}

export function compileTemplates(templates: readonly PlacedTemplate[]): CompiledTemplates {
  const shifted = templates.map(([first, second]) => {
    const offset = Math.floor(first / ROW);
    return { offset, probe: (second - offset * ROW) * ROW + first - offset * ROW };
  });
  const probes = [...new Set(shifted.map(({ probe }) => probe))];
  return {
    probes: Int32Array.from(
      probes.flatMap((probe) => [probe % ROW, Math.floor(probe / ROW), mix(PROBE_SALT, probe)]),
    ),
    features: Int32Array.from(
      shifted,
      ({ offset, probe }) => probes.indexOf(probe) * STRIDE + WINDOW + offset,
    ),
  };
}

/**
 * By probe and then by row: the hash plus the row's number, so that taking away the labelled word's
 * number leaves the offset. Valid until `hashProbes` runs again.
 */
const probeHashes = new Int32Array(MOST_PROBES * STRIDE);

/** Prepares the `count` words in `rows` for `cellOf`. Stored models depend on the two. */
export function hashProbes({ probes }: CompiledTemplates, count: number): void {
  const end = (count + 2 * WINDOW) * ROW;
  for (let probe = 0, first = 0; probe < probes.length; probe += PROBE_SIZE, first += STRIDE) {
    const column = probes[probe];
    const distance = probes[probe + 1] - column;
    const seed = probes[probe + 2];
    for (let at = column, row = 0; at < end - distance; at += ROW, row++) {
      probeHashes[(first + row) | 0] = pairKey(seed, rows[at], rows[(at + distance) | 0]) + row;
    }
  }
}

/** What sets the cells of a word and a type apart from their features' hashes. */
export function laneOf(word: number, type: number): number {
  return (type * OFFSETS - word) | 0;
}

/** The cell of one of `features`, in a table of any size: the caller masks it. */
export function cellOf(feature: number, word: number, lane: number): number {
  return probeHashes[(feature + word) | 0] + lane;
}
