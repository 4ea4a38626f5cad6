import {
  type Candidates,
  choices,
  contested,
  listChoices,
  scores,
  typeOfChoice,
  wordOfChoice,
} from "../choices.ts";
import { WORD } from "../columns.ts";
import {
  type CompiledTemplates,
  cellOf,
  compileTemplates,
  hashProbes,
  laneOf,
  type PlacedTemplate,
} from "../features.ts";
import {
  BEGIN,
  END,
  INSIDE,
  OUTSIDE,
  PLACES,
  placeOf,
  SINGLE,
  spellRange,
  startsRange,
  typeOf,
} from "../labels.ts";
import { path, search, type Transitions } from "../search.ts";
import { type EncodedCorpus, loadRows } from "./corpus.ts";
import type { Difference } from "./difference.ts";
import { SINGLE_SQUARED, squaredScale } from "./kernel.ts";

/** The margin that one wrong label asks for. It is large so that scores round to whole numbers. */
export const UNIT = 1024;

/** Features are counted by hash, in a table of at most this many bits. */
const MOST_COUNTER_BITS = 25;
const MOST_COUNT = 255;
const NO_TRANSITION = -1;

export interface ModelShape {
  templates: PlacedTemplate[];
  candidates: Candidates;
  /** How many hashed weights there are: a power of two. */
  size: number;
  /** Features seen fewer times are not learned. */
  minCount: number;
  /** From 0 to 1: how far the features move that do not hold the labelled word itself. */
  pace: number;
}

/** The weights in training, as one vector: | hashed | transitions | */
export class LinearModel {
  readonly corpus: EncodedCorpus;
  readonly shape: ModelShape;
  readonly vector: Float32Array;
  readonly hashed: Float32Array;
  readonly transitions: Float32Array;
  readonly #templates: CompiledTemplates;
  /** The search reads whole numbers. */
  readonly #rounded: Transitions;
  readonly #squaredScales: number[];
  /** How often each feature occurs, by its hash. */
  readonly #counters: Uint8Array;

  constructor(corpus: EncodedCorpus, shape: ModelShape) {
    const { templates, size, pace } = shape;
    const typeCount = corpus.types.length + 1;
    this.corpus = corpus;
    this.shape = shape;
    this.vector = new Float32Array(size + typeCount ** 2);
    this.hashed = this.vector.subarray(0, size);
    this.transitions = this.vector.subarray(size);
    this.#templates = compileTemplates(templates);
    this.#rounded = { typeCount, weights: new Int32Array(typeCount ** 2) };
    this.#squaredScales = templates.map((places) => {
      const holdsWord = places.includes(WORD);
      return squaredScale(places) * (holdsWord ? 1 : pace);
    });
    this.#counters = this.#countFeatures();
  }

  #load(start: number, count: number): void {
    loadRows(this.corpus, start, count);
    hashProbes(this.#templates, count);
  }

  #countFeatures(): Uint8Array {
    const { gold, sentences } = this.corpus;
    const { features } = this.#templates;
    const bits = Math.ceil(Math.log2(gold.length * features.length)) + 1;
    const counters = new Uint8Array(2 ** Math.min(bits, MOST_COUNTER_BITS));
    for (const { start, count } of sentences) {
      this.#load(start, count);
      for (const feature of features) {
        for (let word = 0; word < count; word++) {
          const at = cellOf(feature, word, laneOf(word, OUTSIDE)) & (counters.length - 1);
          if (counters[at] < MOST_COUNT) counters[at]++;
        }
      }
    }
    return counters;
  }

  /** Lists and scores the choices of `count` words, from the corpus's row `start` on. */
  score(start: number, count: number): void {
    const { hashed } = this;
    const { features } = this.#templates;
    const mask = hashed.length - 1;
    this.#load(start, count);
    const contestedCount = listChoices(this.shape.candidates, count);
    for (let next = 0; next < contestedCount; next++) {
      const at = contested[next];
      const word = wordOfChoice(choices[at]);
      const lane = laneOf(word, typeOfChoice(choices[at]));
      let single = 0;
      let begin = 0;
      let inside = 0;
      let end = 0;
      for (let feature = 0; feature < features.length; feature++) {
        const cell = Math.imul(cellOf(features[feature], word, lane), PLACES) & mask;
        single += hashed[cell + SINGLE];
        begin += hashed[cell + BEGIN];
        inside += hashed[cell + INSIDE];
        end += hashed[cell + END];
      }
      scores[at * PLACES + SINGLE] = single;
      scores[at * PLACES + BEGIN] = begin;
      scores[at * PLACES + INSIDE] = inside;
      scores[at * PLACES + END] = end;
    }
  }

  /** Fills `best` with the labels of the words that were scored last. */
  search(beam: number, best: Uint8Array): void {
    this.#rounded.weights.set(this.transitions);
    let start = 0;
    for (const choice of path.subarray(search(this.#rounded, best.length, beam))) {
      spellRange(best, start, wordOfChoice(choice) + 1, typeOfChoice(choice));
      start = wordOfChoice(choice) + 1;
    }
  }

  /** Fills `list` with the features of the right labels less those of `rival`. */
  difference(start: number, rival: Uint8Array, list: Difference): void {
    const gold = this.corpus.gold.subarray(start, start + rival.length);
    const { size, pace } = this.shape;
    this.#load(start, rival.length);
    list.length = 0;
    for (let word = 0; word <= rival.length; word++) {
      if (word < rival.length && gold[word] !== rival[word]) {
        this.#listWord(word, gold[word], rival[word], list);
      }
      const right = this.#transitionBefore(gold, word);
      const wrong = this.#transitionBefore(rival, word);
      if (right === wrong) continue;
      if (right !== NO_TRANSITION) list.add(size + right, pace * SINGLE_SQUARED);
      if (wrong !== NO_TRANSITION) list.add(size + wrong, -pace * SINGLE_SQUARED);
    }
  }

  #transitionBefore(labels: Uint8Array, word: number): number {
    const label = word < labels.length ? labels[word] : OUTSIDE;
    const previous = word > 0 ? labels[word - 1] : OUTSIDE;
    if (!startsRange(label)) return NO_TRANSITION;
    return typeOf(previous) * this.#rounded.typeCount + typeOf(label);
  }

  #listWord(word: number, right: number, wrong: number, list: Difference): void {
    const { features } = this.#templates;
    const counters = this.#counters;
    const { size, minCount } = this.shape;
    const least = Math.min(minCount, MOST_COUNT);
    const weightOf = (feature: number, label: number): number =>
      (Math.imul(cellOf(feature, word, laneOf(word, typeOf(label))), PLACES) + placeOf(label)) &
      (size - 1);
    for (let at = 0; at < features.length; at++) {
      const counter = cellOf(features[at], word, laneOf(word, OUTSIDE)) & (counters.length - 1);
      if (least > 1 && counters[counter] < least) continue;
      list.add(weightOf(features[at], right), this.#squaredScales[at]);
      list.add(weightOf(features[at], wrong), -this.#squaredScales[at]);
    }
  }
}
