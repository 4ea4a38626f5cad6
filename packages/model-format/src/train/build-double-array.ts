import { NO_LABEL, NODE_WORDS, PAYLOAD_BYTES, ROOT_BASE, VALUE_BITS } from "../double-array.ts";
import { GrowingTrie, type TrieNodes } from "./growing-trie.ts";

const MOST_SLOTS = 1 << (32 - VALUE_BITS);
/** Where a node's signed payload bytes lie among its twelve. */
const PAYLOAD_AT = [8, 9, 10, 11, 6, 7];
const NODE_BYTES = NODE_WORDS * 4;

/** A trie with an 11-bit value and `PAYLOAD_BYTES` signed bytes at each node. */
export interface LoadedTrie {
  trie: TrieNodes;
  values: Uint16Array;
  payloads: Int8Array;
}

/** Packs a trie whose labels are below `labelCount`. Nodes with more `heat` are placed sooner. */
export function buildDoubleArray(
  { trie, values, payloads }: LoadedTrie,
  labelCount: number,
  heat: ArrayLike<number>,
): Int32Array {
  const { bases, end } = chooseBases(trie, labelCount, heat);
  const nodes = new Int32Array((end + labelCount) * NODE_WORDS);
  const bytes = new Int8Array(nodes.buffer);
  for (let at = 1; at < nodes.length; at += NODE_WORDS) nodes[at] = NO_LABEL;
  for (let node = 1; node < trie.size; node++) {
    const slot = bases[trie.parents[node]] + trie.labels[node];
    nodes[slot * NODE_WORDS] = (bases[node] << VALUE_BITS) | values[node];
    nodes[slot * NODE_WORDS + 1] = trie.labels[node];
    PAYLOAD_AT.forEach((at, index) => {
      bytes[slot * NODE_BYTES + at] = payloads[node * PAYLOAD_BYTES + index];
    });
  }
  return nodes;
}

/** The inverse of `buildDoubleArray`, up to the numbering of the nodes. */
export function readDoubleArray(nodes: Int32Array): LoadedTrie {
  const slotCount = nodes.length / NODE_WORDS;
  const labelAt = (slot: number): number => nodes[slot * NODE_WORDS + 1] & NO_LABEL;
  const children = groupBy(slotCount, (slot) =>
    labelAt(slot) === NO_LABEL ? 0 : slot - labelAt(slot),
  );
  const bytes = new Int8Array(nodes.buffer, nodes.byteOffset, nodes.byteLength);
  const trie = new GrowingTrie();
  const values = new Uint16Array(slotCount);
  const payloads = new Int8Array(slotCount * PAYLOAD_BYTES);
  const bases = [ROOT_BASE];
  for (let parent = 0; parent < trie.size && trie.size < slotCount; parent++) {
    if (bases[parent] === 0) continue;
    for (const slot of children(bases[parent])) {
      const node = trie.add(parent, labelAt(slot));
      bases[node] = nodes[slot * NODE_WORDS] >>> VALUE_BITS;
      values[node] = nodes[slot * NODE_WORDS] & ((1 << VALUE_BITS) - 1);
      PAYLOAD_AT.forEach((at, index) => {
        payloads[node * PAYLOAD_BYTES + index] = bytes[slot * NODE_BYTES + at];
      });
    }
  }
  return { trie, values, payloads };
}

/** Groups the numbers from 1 below `count` by a key that is also below `count`. */
function groupBy(count: number, keyOf: (item: number) => number): (key: number) => number[] {
  const first = new Int32Array(count);
  const next = new Int32Array(count);
  for (let item = 1; item < count; item++) {
    next[item] = first[keyOf(item)];
    first[keyOf(item)] = item;
  }
  return (key) => {
    const items: number[] = [];
    for (let item = first[key]; item > 0; item = next[item]) items.push(item);
    return items;
  };
}

function chooseBases(
  trie: TrieNodes,
  labelCount: number,
  heat: ArrayLike<number>,
): { bases: Int32Array; end: number } {
  const children = groupBy(trie.size, (node) => trie.parents[node]);
  const fanOut = new Int32Array(trie.size);
  for (let node = 1; node < trie.size; node++) fanOut[trie.parents[node]]++;
  // Wide nodes only fit while there is room; within a width, frequent nodes share cache lines.
  const width = (node: number): number => 32 - Math.clz32(fanOut[node]);
  const order = Int32Array.from(fanOut.keys())
    .filter((node) => node > 0 && fanOut[node] > 0)
    .sort((a, b) => width(b) - width(a) || heat[b] - heat[a] || a - b);

  const takenSlots = new BitSet(MOST_SLOTS + NO_LABEL);
  const takenBases = new BitSet(MOST_SLOTS);
  for (let slot = 0; slot < ROOT_BASE + labelCount; slot++) takenSlots.add(slot);
  takenBases.add(0);
  takenBases.add(ROOT_BASE);

  const bases = new Int32Array(trie.size);
  bases[0] = ROOT_BASE;
  // A search starts a little before where the last node of the same fan-out fitted.
  const lastFit = new Map<number, number>();
  let end = ROOT_BASE + 1;
  for (const node of order) {
    const labels = children(node).map((child) => trie.labels[child]);
    let base = Math.max(0, (lastFit.get(labels.length) ?? 0) - 2048 * labels.length);
    for (; ; base += 32) {
      if (base + 64 > MOST_SLOTS) throw new RangeError("The trie has too many nodes to pack.");
      // Each bit stands for one base, so 32 are tried at once.
      let blocked = takenBases.window(base);
      for (let at = 0; at < labels.length && blocked !== -1; at++) {
        blocked |= takenSlots.window(base + labels[at]);
      }
      if (blocked === -1) continue;
      base += 31 - Math.clz32(~blocked & (blocked + 1));
      break;
    }
    bases[node] = base;
    takenBases.add(base);
    for (const label of labels) takenSlots.add(base + label);
    lastFit.set(labels.length, Math.max(base, lastFit.get(labels.length) ?? 0));
    end = Math.max(end, base + 1);
  }
  return { bases, end };
}

class BitSet {
  private readonly words: Int32Array;

  constructor(size: number) {
    this.words = new Int32Array((size >>> 5) + 2);
  }

  add(bit: number): void {
    this.words[bit >>> 5] |= 1 << bit;
  }

  /** The 32 bits from `bit` on. */
  window(bit: number): number {
    const at = bit >>> 5;
    return (this.words[at] >>> bit) | ((this.words[at + 1] << 1) << (31 - (bit & 31)));
  }
}
