const SLOT_BITS = 14;
const keys = new Int32Array(1 << SLOT_BITS);
const strings: string[] = new Array(1 << SLOT_BITS).fill("");
// A key of 0 is what every slot starts with, and these are the two words that have it.
[strings[0], strings[1]] = ["\0", "\0\0"];

/**
 * `text.slice(start, end)`. Nine words in ten have one or two characters and have been seen before.
 * Handing out the same string again spares making it, and spares the garbage collector moving it.
 */
export function wordAt(text: string, start: number, end: number): string {
  const length = end - start;
  if (length > 2) return text.slice(start, end);
  const key = (text.charCodeAt(start) << 16) | text.charCodeAt(end - 1);
  const slot = ((Math.imul(key, 0x9e3779b1) >>> (33 - SLOT_BITS)) << 1) | (length - 1);
  if (keys[slot] !== key) {
    keys[slot] = key;
    strings[slot] = text.slice(start, end);
  }
  return strings[slot];
}
