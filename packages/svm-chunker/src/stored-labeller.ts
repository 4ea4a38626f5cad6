import { type Folding, openTaught, type TaughtSentences, unpackFolding } from "@qieci/core";
import { type ModelBytes, readModel, type StoredModel } from "@qieci/model-format";
import type { Candidates } from "./choices.ts";
import { type CompiledTemplates, compileTemplates, type PlacedTemplate } from "./features.ts";
import { FirstLabeller, type FirstMeta } from "./format-1/first-labeller.ts";
import type { Transitions } from "./search.ts";

export const KIND = "labeller";

export interface LabellerMeta {
  types: string[];
  tags: string[];
  templates: PlacedTemplate[];
  /** The SVM's margin and the search's beam, in the units of the stored weights. */
  margin: number;
  beam: number;
}

export interface LaterLabeller {
  meta: LabellerMeta;
  templates: CompiledTemplates;
  candidates: Candidates;
  /** See scorer.ts. */
  cells: Int32Array;
  transitions: Transitions;
}

/**
 * A file of format 1 has only a `first` labeller, and a later one only a `later`. Adapting the
 * former gives both: the old labeller stays as it was, and its label for a word earns one margin.
 */
export interface StoredLabeller {
  types: string[];
  tags: string[];
  folding: Folding;
  first?: { labeller: FirstLabeller; bytes: Uint8Array };
  later?: LaterLabeller;
  taught: TaughtSentences;
}

export function openLabeller(bytes: ModelBytes): StoredLabeller {
  const model = readModel<LabellerMeta | FirstMeta>(bytes, KIND);
  const { meta, section, sections } = model;
  const common = {
    tags: meta.tags,
    folding: unpackFolding(section("folding", "u16")),
    taught: openTaught(sections),
  };
  if ("probes" in meta) {
    const labeller = new FirstLabeller(model as StoredModel<FirstMeta>);
    const view = ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes);
    return { ...common, types: labeller.types, first: { labeller, bytes: view } };
  }
  const later: LaterLabeller = {
    meta,
    templates: compileTemplates(meta.templates),
    candidates: {
      lists: section("candidates", "u16"),
      byTag: section("tagCandidates", "i32"),
      byWord: section("wordCandidates", "i32"),
    },
    cells: section("cells", "i32"),
    transitions: { typeCount: meta.types.length + 1, weights: section("transitions", "i32") },
  };
  const first = sections.has("first") ? openLabeller(section("first", "u8")).first : undefined;
  return { ...common, types: meta.types, first, later };
}
