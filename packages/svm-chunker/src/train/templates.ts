import { type Atom, around, kernelTemplates, type Template } from "./kernel.ts";

const word = (offset: number): Atom => ["word", offset];
const tag = (offset: number): Atom => ["tag", offset];
const alone = (atom: Atom): Template => [atom];

/** Words and tags within ±2, alone and in every pair: the features of the paper's SVM. */
export const KERNEL_TEMPLATES: readonly Template[] = kernelTemplates([
  ...around("word"),
  ...around("tag"),
]);

/** The kernel pruned to the features that pay most for their time, with affixes and shapes. */
export const FAST_TEMPLATES: readonly Template[] = [
  ...around("word").map(alone),
  [tag(-2), tag(-1)],
  [tag(-1), tag(0)],
  [tag(0), tag(1)],
  [tag(1), tag(2)],
  [tag(-1), tag(1)],
  [word(0), tag(1)],
  ...around("suffix", 1).map(alone),
  [["prefix", 0]],
  [["shape", 0], tag(0)],
];

/** The kernel pruned of its distant pairs, with affixes and shapes. */
export const DEFAULT_TEMPLATES: readonly Template[] = [
  ...FAST_TEMPLATES,
  ...around("tag").map(alone),
  [tag(-2), tag(0)],
  [tag(0), tag(2)],
  [word(-1), word(0)],
  [word(0), word(1)],
  [word(0), tag(-1)],
  [word(-1), tag(0)],
  [word(1), tag(0)],
  ...[-1, 0, 1].map((offset): Template => [word(offset), tag(offset)]),
  [["prefix", 1]],
  [["shape", -1], tag(-1)],
  [["shape", 1], tag(1)],
];
