import { lookUp } from "@qieci/core";
import { keyOf } from "./keys.ts";

/**
 * The names whose type is known, from labelled text or from a typed list. What is known of one is
 *
 *   | how often it was that name: 2 bits | in what share of its occurrences: 2 | type + 1: 6 |
 *
 * `flags` holds two bits for a string's key: that it may be a name, and that a longer name may start
 * with it. They stay in the cache, and spare nearly all look-ups in `table`.
 */
export interface KnownNames {
  table: Int32Array;
  flags: Uint8Array;
}

export const TYPE_MASK = 63;
export const SHARE_SHIFT = 6;
export const COUNT_SHIFT = 8;
export const SHARE_MASK: number = 3 << SHARE_SHIFT;
/** Set for a string that was the name more often than not. */
export const MOSTLY: number = 2 << SHARE_SHIFT;

export const MAY_BE_NAME = 1;
export const MAY_GO_ON = 2;

export function flagByte(flags: Uint8Array, key: number): number {
  return (key >>> 2) & (flags.length - 1);
}

export function flagShift(key: number): number {
  return (key & 3) << 1;
}

export function flagsOf({ flags }: KnownNames, key: number): number {
  return (flags[flagByte(flags, key)] >> flagShift(key)) & 3;
}

/** What is known of the string with this hash, or 0. */
export function knownAs(names: KnownNames, hash: number): number {
  const key = keyOf(hash);
  return flagsOf(names, key) & MAY_BE_NAME ? lookUp(names.table, key) : 0;
}

/** The type plus 1 if the string is mostly a name, and otherwise 0. */
export function usualType(known: number): number {
  return known & TYPE_MASK & ((0 - (known & MOSTLY)) >> 31);
}
