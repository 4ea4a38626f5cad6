import type { Folding } from "@qieci/model-format";
import { wordKey } from "./stop-words.ts";

/** A word or a phrase, where it first occurs. */
export interface Candidate {
  readonly key: number;
  readonly start: number;
  readonly end: number;
  count: number;
  /** The score of one occurrence. */
  weight: number;
  /** How many of the occurrences a longer keyword already stands for. */
  covered: number;
}

/** Counts stretches of one text, with no string made. Those that fold alike count as one. */
export class Tally {
  readonly candidates: Candidate[] = [];
  readonly #bySlot = new Map<number, Candidate>();
  readonly #text: string;
  readonly #folding: Folding;

  constructor(text: string, folding: Folding) {
    this.#text = text;
    this.#folding = folding;
  }

  add(start: number, end: number): Candidate {
    const key = wordKey(this.#text, start, end, this.#folding);
    for (let slot = key; ; slot++) {
      const found = this.#bySlot.get(slot);
      if (found === undefined) {
        const candidate = { key, start, end, count: 1, weight: 0, covered: 0 };
        this.#bySlot.set(slot, candidate);
        this.candidates.push(candidate);
        return candidate;
      }
      if (this.#isSame(found, start, end)) {
        found.count++;
        return found;
      }
    }
  }

  #isSame(candidate: Candidate, start: number, end: number): boolean {
    const text = this.#text;
    const folding = this.#folding;
    if (candidate.end - candidate.start !== end - start) return false;
    for (let at = start, other = candidate.start; at < end; at++, other++) {
      if (folding[text.charCodeAt(at)] !== folding[text.charCodeAt(other)]) return false;
    }
    return true;
  }
}
