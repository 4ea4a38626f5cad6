/**
 * Finds the value stored for a well-mixed 32-bit key, or 0 if there is none.
 * The table is open-addressed: a power of two of `key, value` slots, where value 0 marks a free one.
 */
export function lookUp(table: Int32Array, key: number): number {
  const mask = table.length - 2;
  let at = (key << 1) & mask;
  // The count ends the search even in a table that has no free slot.
  for (let left = table.length; left > 0; left -= 2) {
    const value = table[at + 1];
    // One branch for both outcomes, since the processor cannot foresee which it will be.
    if (+(value === 0) | +(table[at] === key)) return value;
    at = (at + 2) & mask;
  }
  return 0;
}
