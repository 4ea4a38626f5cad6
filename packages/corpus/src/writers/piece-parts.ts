/**
 * A writer lists short strings, since joining them once is faster than adding them one by one. It gives up
 * what it has at this many, so a long line is never held whole.
 */
export const PIECE_PARTS = 16_384;
