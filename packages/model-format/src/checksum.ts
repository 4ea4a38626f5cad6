/**
 * Mixes `value` into `hash`. For either argument held fixed the step is one-to-one, so a change to
 * any single value always changes the result. Stored models depend on these constants.
 */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Reads four bytes a step, because a cold start checks megabytes before it cuts the first word. */
export function checksum(words: Int32Array): number {
  let hash = words.length;
  for (let index = 0; index < words.length; index++) hash = mix(hash, words[index]);
  return hash;
}
