import type { Folding } from "@qieci/model-format";
import { buildKeyTable, packFolding, writeModel } from "@qieci/model-format/train";
import { FIRST_TAG, pairKey, ROW, TAG, WINDOW } from "../columns.ts";
import type { Probe } from "../scorer.ts";
import { KIND, type LabellerMeta } from "../stored-labeller.ts";
import type { LinearModel } from "./linear-model.ts";

const LARGEST_WEIGHT = 0x7fff;

/** Packs the non-zero weights into the bytes that `Labeller` opens. */
export function compile(model: LinearModel, folding: Folding, beam: number): Uint8Array {
  const { labels, tags } = model.corpus;
  const tagCount = FIRST_TAG + tags.length;
  const probes: Probe[] = [];
  const keys = new Map<number, number>();
  const tagPairs: number[] = [];
  const weights = [0];
  const store = (entry: number[] | undefined): number => {
    if (!entry) return 0;
    return weights.push(entry.length, ...entry) - entry.length - 1;
  };

  for (const seed of new Set(model.features.templates.map((template) => template.seed))) {
    const templates = model.features.templates.filter((template) => template.seed === seed);
    const offsets = templates.map(({ offset }) => offset);
    const { first, second } = templates[0];
    const entries = mergeTemplates(model, seed);
    if (entries.size === 0) continue;
    const dense = first === TAG && second % ROW === TAG;
    probes.push({
      first,
      second,
      leftmost: Math.min(...offsets),
      rightmost: Math.max(...offsets),
      seed,
      denseAt: dense ? tagPairs.length : -1,
    });
    if (!dense) for (const [key, entry] of entries) keys.set(key, store(entry));
    for (let pair = 0; dense && pair < tagCount * tagCount; pair++) {
      tagPairs.push(
        store(entries.get(pairKey(seed, Math.floor(pair / tagCount), pair % tagCount))),
      );
    }
  }

  const { bigrams, trigrams, byTag, candidates } = model.transitions;
  return writeModel<LabellerMeta>(
    KIND,
    { labels, tags, probes, beam },
    {
      folding: packFolding(folding),
      keys: buildKeyTable(keys),
      tagPairs: Int32Array.from(tagPairs),
      weights: Int32Array.from(weights),
      bigrams: Int16Array.from(bigrams, quantise),
      trigrams: Int16Array.from(trigrams, quantise),
      byTag: Int16Array.from(byTag, quantise),
      candidates,
    },
  );
}

/** Gathers, for each pair of values, its weights at every offset in the window. */
function mergeTemplates(
  { features, weights, corpus }: LinearModel,
  seed: number,
): Map<number, number[]> {
  const labelCount = corpus.labels.length;
  const entries = new Map<number, number[]>();
  features.templates.forEach((template, index) => {
    if (template.seed !== seed) return;
    const base = (WINDOW - template.offset) * labelCount;
    for (const [key, feature] of features.numbers[index]) {
      const entry = entries.get(key) ?? [];
      for (let label = 0; label < labelCount; label++) {
        const weight = quantise(weights[feature * labelCount + label]);
        if (weight !== 0) entry.push((weight << 16) | (base + label));
      }
      if (entry.length > 0) entries.set(key, entry);
    }
  });
  return entries;
}

function quantise(weight: number): number {
  return Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, Math.round(weight)));
}
