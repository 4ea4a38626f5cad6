import { type Folding, mix } from "@qieci/core";

/**
 * A string's hash is a polynomial in its folded code units, so the hash of a run of words follows
 * from theirs with no second look at the text. Stored models depend on these numbers.
 */
export const BASE = 0x2f0b4c47;
/** `BASE * BASE_INVERSE` is 1 in 32 bits, which lets a hash drop its last unit. */
const BASE_INVERSE = 0x40489d77;

export function withUnit(hash: number, unit: number): number {
  return (Math.imul(hash, BASE) + unit) | 0;
}

export function withoutUnit(hash: number, lastUnit: number): number {
  return Math.imul(hash - lastUnit, BASE_INVERSE);
}

/** A polynomial's low bits are weak, so tables are keyed by this. */
export function keyOf(hash: number): number {
  return mix(0x6e616d65, hash);
}

/** The hash of a string that has no white space. */
export function hashOf(name: string, folding: Folding): number {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = withUnit(hash, folding[name.charCodeAt(at)]);
  return hash;
}

/** Features know a tag by its name, so that a tagger can be adapted without this stage. */
export function tagKey(tag: string): number {
  let hash = 0;
  for (let at = 0; at < tag.length; at++) hash = withUnit(hash, tag.charCodeAt(at));
  return keyOf(hash);
}

/** A feature's hash, to be keyed by `keyOf`. It is this short so that V8 inlines all its uses. */
export function feature(template: number, first: number, second: number): number {
  return Math.imul(first ^ (template << 24), 0x85ebca6b) ^ second;
}
