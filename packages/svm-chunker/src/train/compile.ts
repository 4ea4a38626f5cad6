import type { Folding, TaughtSentences } from "@qieci/core";
import { packFolding } from "@qieci/core/train";
import type { Section } from "@qieci/model-format";
import { writeModel } from "@qieci/model-format/train";
import type { Candidates } from "../choices.ts";
import { BIAS } from "../scorer.ts";
import { WIDEST_BEAM } from "../search.ts";
import { KIND, type LabellerMeta } from "../stored-labeller.ts";
import { type LinearModel, UNIT } from "./linear-model.ts";

export interface Packing {
  folding: Folding;
  /** In margins, as `beam` is. */
  prune: number;
  beam: number;
  taught: TaughtSentences;
  /** Keeping an adapted model's margin spares its weights a second rounding. */
  mostMargin?: number;
  /** The file of format 1 whose labels are the corpus's hints. */
  first?: Uint8Array;
}

const LARGEST_BYTE = 127;

/** Scales the weights to whole numbers that fit a byte, and returns the bytes that `Labeller` opens. */
export function compile(
  { corpus, shape, hashed, transitions }: LinearModel,
  { folding, prune, beam, taught, mostMargin = UNIT, first }: Packing,
): Uint8Array {
  let largest = 1;
  for (const weight of hashed) largest = Math.max(largest, Math.abs(weight));
  const margin = Math.max(1, Math.min(mostMargin, Math.floor((UNIT * LARGEST_BYTE) / largest)));
  const scaled = (weight: number): number => Math.round((weight * margin) / UNIT);
  const meta: LabellerMeta = {
    types: corpus.types,
    tags: corpus.tags,
    templates: shape.templates,
    margin,
    beam: Math.round(Math.min(beam * margin, WIDEST_BEAM)),
  };
  const bytes = new Uint8Array(hashed.length).map(
    (_, at) => BIAS + (Math.abs(hashed[at]) < prune * UNIT ? 0 : scaled(hashed[at])),
  );
  return writeModel(KIND, meta, {
    folding: packFolding(folding),
    cells: new Int32Array(bytes.buffer),
    transitions: Int32Array.from(transitions, scaled),
    ...candidateSections(shape.candidates),
    ...taught,
    ...(first && { first }),
  });
}

export function candidateSections({ lists, byTag, byWord }: Candidates): Record<string, Section> {
  return { candidates: lists, tagCandidates: byTag, wordCandidates: byWord };
}
