import { mix } from "@qieci/core";
import { keyOf } from "./keys.ts";

/**
 * Which of the large lists hold a string, in under two bytes a string. The strings that the same lists
 * hold form a class. No key is stored: a table gives a key's byte as the exclusive or of three cells,
 * one in each third of it (Graf and Lemire, 2020).
 *
 * `members` gives a listed string's fingerprint, which another string matches once in 64 times, and
 * two bits: its class if that is among the three commonest, and otherwise 0. Then `classes` gives it.
 */
export interface NameLists {
  members: Uint8Array;
  classes: Uint8Array;
  /** By class: a bit for each list. Class 0 has none. */
  listsByClass: Int32Array;
  /** Varies the cells, since a few choices of them leave a table with no solution. */
  salt: number;
}

/** Classes are numbered from 1, commonest first. Those up to this one fit beside a fingerprint. */
export const COMMON_CLASSES = 3;

/** More than any caller needs, since V8 keeps a shorter array where its address is no constant. */
const MOST_AT_ONCE = 32;

/** The key's cell in one third, 0 to 2, of a table. */
export function cellOf(table: Uint8Array, key: number, salt: number, third: number): number {
  const size = (table.length / 3) | 0;
  return third * size + ((mix(key, salt + third) >>> 1) % size);
}

export function fingerprint(key: number): number {
  return key & 0xff & ~COMMON_CLASSES;
}

function byteOf(table: Uint8Array, key: number, salt: number): number {
  return (
    table[cellOf(table, key, salt, 0)] ^
    table[cellOf(table, key, salt, 1)] ^
    table[cellOf(table, key, salt, 2)]
  );
}

/** The caller puts a few strings' hashes here, and `findListClasses` replaces them. */
export const listClasses: Int32Array = new Int32Array(MOST_AT_ONCE);
const differences = new Int32Array(MOST_AT_ONCE);

/**
 * Finds the class of each of the first `count` hashes in `listClasses`, which is 0 if no list holds the
 * string. The first loop does not branch on what it reads, so its cache misses overlap.
 */
export function findListClasses({ members, classes, salt }: NameLists, count: number): void {
  if (members.length === 0) {
    listClasses.fill(0);
    return;
  }
  for (let at = 0; at < count; at++) {
    const key = keyOf(listClasses[at]);
    differences[at] = byteOf(members, key, salt) ^ fingerprint(key);
  }
  for (let at = 0; at < count; at++) {
    const difference = differences[at];
    listClasses[at] =
      difference > COMMON_CLASSES ? 0 : difference || byteOf(classes, keyOf(listClasses[at]), salt);
  }
}
