import { type Folding, type ModelBytes, readModel, unpackFolding } from "@qieci/model-format";
import { FIRST_TAG } from "./columns.ts";
import type { CompiledFeatures, Probe } from "./scorer.ts";
import type { Transitions } from "./viterbi.ts";

export const KIND = "labeller";

export interface LabellerMeta {
  labels: string[];
  tags: string[];
  probes: Probe[];
  beam: number;
}

export interface StoredLabeller {
  meta: LabellerMeta;
  folding: Folding;
  features: CompiledFeatures;
  transitions: Transitions;
}

export function openLabeller(bytes: ModelBytes): StoredLabeller {
  const model = readModel<LabellerMeta>(bytes, KIND);
  const { meta } = model;
  const labelCount = meta.labels.length;
  return {
    meta,
    folding: unpackFolding(model.section("folding", "u16")),
    features: {
      labelCount,
      tagCount: FIRST_TAG + meta.tags.length,
      probes: meta.probes,
      keys: model.section("keys", "i32"),
      tagPairs: model.section("tagPairs", "i32"),
      weights: model.section("weights", "i32"),
    },
    transitions: {
      labelCount,
      bigrams: model.section("bigrams", "i16"),
      trigrams: model.section("trigrams", "i16"),
      byTag: model.section("byTag", "i16"),
      candidates: model.section("candidates", "u8"),
    },
  };
}
