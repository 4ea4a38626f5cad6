// V8 compiles `Math.max` and `? :` to branches, and in a hot loop a branch that the processor cannot
// foresee costs more than all the rest. These take 32-bit integers whose difference fits 32 bits too.

/** `sign < 0 ? then : otherwise` */
export function ifNegative(sign: number, then: number, otherwise: number): number {
  return otherwise ^ ((then ^ otherwise) & (sign >> 31));
}

export function greater(one: number, other: number): number {
  const gap = (one - other) | 0;
  return (one - (gap & (gap >> 31))) | 0;
}

export function lesser(one: number, other: number): number {
  const gap = (other - one) | 0;
  return (one + (gap & (gap >> 31))) | 0;
}
