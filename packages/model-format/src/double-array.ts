/**
 * A double-array trie, three 32-bit words a node, so that one cache line answers a step and holds
 * the node's payload.
 *
 *   word 0   | base: 21 bits                | value: 11 bits |
 *   word 1   | byte 5 | byte 4 | label: 16 bits              |
 *   word 2   | byte 3 | byte 2 | byte 1 | byte 0             |
 *
 * A node's child by `label` is at `base + label` if that slot holds the label: no two nodes share a
 * base. A leaf has base 0, which leads nowhere. Slot 0 is such a leaf, with no payload, and stands
 * for "no match", so a walk needs no branch. The root's children are at `ROOT_BASE + label`.
 */
export const NODE_WORDS = 3;
export const PAYLOAD_BYTES = 6;
export const ROOT_BASE = 1;
export const VALUE_BITS = 11;
export const NO_LABEL = 0xffff;

/** The slot of the child of `slot` by `label`, or 0. */
export function childSlot(nodes: Int32Array, slot: number, label: number): number {
  const child = (nodes[slot * NODE_WORDS] >>> VALUE_BITS) + label;
  const difference = (nodes[child * NODE_WORDS + 1] & NO_LABEL) ^ label;
  return child & ((difference - 1) >> 31);
}

export function slotValue(nodes: Int32Array, slot: number): number {
  return nodes[slot * NODE_WORDS] & ((1 << VALUE_BITS) - 1);
}
