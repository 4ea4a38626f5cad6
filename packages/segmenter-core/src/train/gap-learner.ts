import { type Block, LONGEST_GRAM } from "../block.ts";
import { TYPE_BITS, TYPE_WINDOWS } from "../gap-scorer.ts";
import { Averaged } from "./averaged.ts";
import { LANES, OWN_LANES, SHARED_LANES } from "./character-templates.ts";
import { FIRST_STATISTIC, SLOTS } from "./shared-features.ts";
import type { TrainingSet } from "./training-set.ts";
import { X } from "./tuning.ts";
import { FEATURES_PER_WINDOW, TYPE_FEATURES, typeFeature, typeScore } from "./type-templates.ts";
import type { Weights } from "./weights.ts";

/** Flags for what is hidden of an n-gram while one clause is learned. */
export const OWN_HIDDEN = 1;
export const LEXICON_HIDDEN = 2;
export const STATISTICS_HIDDEN = 4;

/**
 * The weights that depend on characters alone, feature by feature: the plain form of `scoreGaps`.
 * In its blocks, `grams` holds nodes of the training set's trie.
 */
export class GapLearner {
  private readonly set: TrainingSet;
  private readonly own: Averaged<Float32Array>;
  private readonly shared: Averaged<Float32Array>;
  private readonly types: Averaged<Float32Array>;
  private readonly sums: Float32Array;

  constructor(set: TrainingSet, capacity: number) {
    this.set = set;
    this.own = new Averaged(set.start.vectors.slice());
    this.shared = new Averaged(new Float32Array(set.sharedCount * LANES));
    this.types = new Averaged(new Float32Array(TYPE_FEATURES));
    this.types.current.set(set.start.typeWeights, TYPE_FEATURES - TYPE_WINDOWS);
    this.sums = new Float32Array(capacity + LANES + 1);
  }

  score(block: Block, hidden: Uint8Array): void {
    const { grams, scores, size } = block;
    const { sharedByNode } = this.set;
    const [own, shared] = [this.own.current, this.shared.current];
    // Gap g is summed at g + 1, since the first lane lies before its n-gram.
    const sums = this.sums.fill(0, 0, size + LANES + 1);
    for (let gram = 0; gram <= size * LONGEST_GRAM; gram++) {
      const node = grams[gram];
      if (node === 0) continue;
      const start = gram >> 2;
      if ((hidden[gram] & OWN_HIDDEN) === 0) addVector(sums, start, own, node);
      for (let slot = firstSlot(hidden[gram]); slot < endSlot(hidden[gram]); slot++) {
        const feature = sharedByNode[node * SLOTS + slot];
        if (feature !== 0) addVector(sums, start, shared, feature);
      }
    }
    for (let gap = 2; gap < size; gap++) {
      scores[gap] = Math.round(
        sums[gap + 1] + typeScore(this.types.current, this.window(block, gap)),
      );
    }
  }

  /** Adds `change` to every feature of one gap. */
  update(block: Block, hidden: Uint8Array, gap: number, change: number, moment: number): void {
    const { sharedByNode, ownNodes } = this.set;
    for (let lane = 0; lane < LANES && lane <= gap + 1; lane++) {
      for (let length = 1; length <= LONGEST_GRAM; length++) {
        const gram = (gap + 1 - lane) * LONGEST_GRAM + length - 1;
        const node = block.grams[gram];
        if (node === 0) break;
        if (node < ownNodes && (OWN_LANES[length] >> lane) & 1 && !(hidden[gram] & OWN_HIDDEN)) {
          this.own.add(node * LANES + lane, change, moment);
        }
        if (((SHARED_LANES[length] >> lane) & 1) === 0) continue;
        for (let slot = firstSlot(hidden[gram]); slot < endSlot(hidden[gram]); slot++) {
          const feature = sharedByNode[node * SLOTS + slot];
          if (feature !== 0) this.shared.add(feature * LANES + lane, change * X.sharedRate, moment);
        }
      }
    }
    const window = this.window(block, gap);
    for (let template = 0; template < FEATURES_PER_WINDOW; template++) {
      this.types.add(typeFeature(template, window), change * X.sharedRate, moment);
    }
  }

  /** The mean weights, with each n-gram's shared features summed into its vector. */
  merged(moments: number): Pick<Weights, "vectors" | "typeWeights"> {
    const vectors = this.own.mean(moments);
    const shared = this.shared.mean(moments);
    const types = this.types.mean(moments);
    const { sharedByNode } = this.set;
    for (let at = 0; at < sharedByNode.length; at++) {
      if (sharedByNode[at] !== 0)
        addVector(vectors, Math.floor(at / SLOTS) * LANES, shared, sharedByNode[at]);
    }
    const typeWeights = new Float32Array(TYPE_WINDOWS).map((_, window) => typeScore(types, window));
    return { vectors, typeWeights };
  }

  private window({ symbols }: Block, gap: number): number {
    const { types } = this.set.start.alphabet;
    let window = 0;
    for (let at = gap - 2; at <= gap + 1; at++) window = (window << TYPE_BITS) | types[symbols[at]];
    return window;
  }
}

const firstSlot = (hidden: number): number => (hidden & LEXICON_HIDDEN ? FIRST_STATISTIC : 0);
const endSlot = (hidden: number): number => (hidden & STATISTICS_HIDDEN ? FIRST_STATISTIC : SLOTS);

function addVector(sums: Float32Array, at: number, vectors: Float32Array, index: number): void {
  for (let lane = 0; lane < LANES; lane++) sums[at + lane] += vectors[index * LANES + lane];
}
