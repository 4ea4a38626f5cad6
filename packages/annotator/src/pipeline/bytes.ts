const POOL_BYTES = 16_384;

let pool = new ArrayBuffer(POOL_BYTES);
let used = 0;

/**
 * `new Uint8Array(length)`, cut from a larger buffer if it is short. A buffer of its own costs as much
 * as tagging several words. No byte is handed out twice, so the caller may keep the array.
 */
export function newBytes(length: number): Uint8Array {
  if (length > POOL_BYTES / 4) return new Uint8Array(length);
  if (used + length > POOL_BYTES) {
    pool = new ArrayBuffer(POOL_BYTES);
    used = 0;
  }
  used += length;
  return new Uint8Array(pool, used - length, length);
}
