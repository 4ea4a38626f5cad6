import { childSlot, firstSlot, slotValue } from "@qieci/model-format";
import { LONGEST_GRAM, symbols } from "./block.ts";
import type { MemberTables } from "./stored-segmenter.ts";
import { type ClassOf, type WordTemplates, wordTemplates } from "./word-templates.ts";

/** Word weights are small, so they are stored this many times finer than gap scores. */
export const WORD_SCALE = 2;

export interface WordScorer extends WordTemplates {
  classOf: ClassOf;
}

/**
 * Word weights lie in one table, indexed by the top bits of their keys. Training uses the same table,
 * so it allows for the features that share a place.
 */
export function createWordScorer({ nodes, wordWeights }: MemberTables): WordScorer {
  const shift = keyShift(wordWeights);
  return {
    ...wordTemplates((key) => wordWeights[key >>> shift]),
    classOf: (start, end) => wordClassIn(nodes, symbols, start, end),
  };
}

export function keyShift(wordWeights: Int8Array): number {
  return Math.clz32(wordWeights.length - 1);
}

export function wordClassIn(
  nodes: Int32Array,
  row: Uint16Array,
  start: number,
  end: number,
): number {
  if (end - start > LONGEST_GRAM) return 0;
  let slot = firstSlot(row[start], row[start + 1]);
  for (let at = start + 1; at < end; at++) slot = childSlot(nodes, slot, row[at]);
  return slotValue(nodes, slot);
}
