import { block, LONGEST_GRAM, ROOM, scores, symbols } from "../block.ts";
import { TYPE_BITS, TYPE_WINDOWS } from "../gap-scorer.ts";
import { Averaged } from "./averaged.ts";
import { LANES, OWN_LANES, SHARED_LANES } from "./character-templates.ts";
import { type Clause, LEXICON_HIDDEN, OWN_HIDDEN, STATISTICS_HIDDEN } from "./clause.ts";
import { FIRST_STATISTIC, SLOT, SLOTS } from "./shared-features.ts";
import type { TrainingSet } from "./training-set.ts";
import { FEATURES_PER_WINDOW, TYPE_FEATURES, typeFeature, typeScore } from "./type-templates.ts";
import type { Weights } from "./weights.ts";

/** Shared features are updated very often, so they take smaller steps. */
const SHARED_STEP = 0.25;

/** Gap g is summed at g + 1, since the first lane lies before its n-gram. */
const sums = new Float32Array(ROOM + LANES);
const present = new Uint16Array(SLOTS);

/** The weights that depend on characters alone, feature by feature: the gap scorer's plain form. */
export class GapLearner {
  private readonly set: TrainingSet;
  private readonly clause: Clause;
  private readonly own: Averaged<Float32Array>;
  private readonly shared: Averaged<Float32Array>;
  private readonly types: Averaged<Float32Array>;

  constructor(set: TrainingSet, clause: Clause) {
    this.set = set;
    this.clause = clause;
    this.own = new Averaged(set.start.vectors.slice());
    this.shared = new Averaged(new Float32Array(set.sharedCount * LANES));
    this.types = new Averaged(new Float32Array(TYPE_FEATURES));
    this.types.current.set(set.start.typeWeights, TYPE_FEATURES - TYPE_WINDOWS);
  }

  score(): void {
    const { grams, hidden } = this.clause;
    const { size } = block;
    sums.fill(0, 0, size + LANES + 1);
    for (let gram = 0; gram <= size * LONGEST_GRAM; gram++) {
      if (grams[gram] === 0) continue;
      const start = Math.floor(gram / LONGEST_GRAM);
      if (!(hidden[gram] & OWN_HIDDEN)) addVector(sums, start, this.own.current, grams[gram]);
      for (let at = this.listShared(gram) - 1; at >= 0; at--) {
        addVector(sums, start, this.shared.current, present[at]);
      }
    }
    for (let gap = 2; gap < size; gap++) {
      scores[gap] = Math.round(sums[gap + 1] + typeScore(this.types.current, this.window(gap)));
    }
  }

  /** Adds `change` to every feature of one gap. */
  update(gap: number, change: number, moment: number): void {
    const { grams, hidden } = this.clause;
    for (let lane = 0; lane < LANES && lane <= gap + 1; lane++) {
      for (let length = 1; length <= LONGEST_GRAM; length++) {
        const gram = (gap + 1 - lane) * LONGEST_GRAM + length - 1;
        const node = grams[gram];
        if (node === 0) break;
        const hasOwn = node < this.set.ownNodes && !(hidden[gram] & OWN_HIDDEN);
        if (hasOwn && (OWN_LANES[length] >> lane) & 1)
          this.own.add(node * LANES + lane, change, moment);
        if (((SHARED_LANES[length] >> lane) & 1) === 0) continue;
        for (let at = this.listShared(gram) - 1; at >= 0; at--) {
          this.shared.add(present[at] * LANES + lane, change * SHARED_STEP, moment);
        }
      }
    }
    const window = this.window(gap);
    for (let template = 0; template < FEATURES_PER_WINDOW; template++) {
      this.types.add(typeFeature(template, window), change * SHARED_STEP, moment);
    }
  }

  /** The mean weights, with each n-gram's shared features summed into its vector. */
  merged(moments: number): Pick<Weights, "vectors" | "typeWeights"> {
    const vectors = this.own.mean(moments);
    const shared = this.shared.mean(moments);
    const types = this.types.mean(moments);
    this.set.sharedByNode.forEach((feature, at) => {
      if (feature !== 0) addVector(vectors, Math.floor(at / SLOTS) * LANES, shared, feature);
    });
    const typeWeights = new Float32Array(TYPE_WINDOWS).map((_, window) => typeScore(types, window));
    return { vectors, typeWeights };
  }

  /** Puts an n-gram's shared features that are not hidden in `present`, and returns how many. */
  private listShared(gram: number): number {
    const { grams, hidden, corpusFeatures } = this.clause;
    const from = hidden[gram] & LEXICON_HIDDEN ? FIRST_STATISTIC : 0;
    const to = hidden[gram] & STATISTICS_HIDDEN ? FIRST_STATISTIC : SLOT.corpus;
    let count = 0;
    for (let slot = from; slot < to; slot++) {
      present[count] = this.set.sharedByNode[grams[gram] * SLOTS + slot];
      count += -present[count] >>> 31;
    }
    present[count] = corpusFeatures[gram];
    return count + (-present[count] >>> 31);
  }

  private window(gap: number): number {
    const { types } = this.set.start.alphabet;
    let window = 0;
    for (let at = gap - 2; at <= gap + 1; at++) window = (window << TYPE_BITS) | types[symbols[at]];
    return window;
  }
}

function addVector(sums: Float32Array, at: number, vectors: Float32Array, index: number): void {
  for (let lane = 0; lane < LANES; lane++) sums[at + lane] += vectors[index * LANES + lane];
}
