const SLOT_BITS = 13;
const keys = new Int32Array(1 << SLOT_BITS);
const strings: string[] = new Array(1 << SLOT_BITS).fill("\0");

/**
 * `text.slice(start, end)`. Nine words in ten have one or two characters and have been seen before.
 * Handing out the same string again spares making it, and spares the garbage collector moving it.
 */
export function wordAt(text: string, start: number, end: number): string {
  const length = end - start;
  if (length > 2) return text.slice(start, end);
  const first = text.charCodeAt(start);
  const last = text.charCodeAt(end - 1);
  const key = first | ((last & (1 - length)) << 16);
  const slot = Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS);
  if (keys[slot] !== key) {
    keys[slot] = key;
    strings[slot] = text.slice(start, end);
  }
  return strings[slot];
}
