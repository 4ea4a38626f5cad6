import { buildKeyTable, keyTableEntries } from "@qieci/core/train";
import {
  type Candidates,
  CONTESTED,
  candidateKey,
  TYPE_SHIFT,
  typeOfChoice,
  USUAL_CHOICES,
} from "../choices.ts";
import { FIRST_TAG, ROW, TAG, WORD } from "../columns.ts";
import { labelsOfTypes, OUTSIDE, PLACES, placeOf, SINGLE, typeOf } from "../labels.ts";
import type { StoredLabeller } from "../stored-labeller.ts";
import type { EncodedCorpus } from "./corpus.ts";

/** `Candidates` as plain lists. */
export interface CandidateLists {
  byTag: number[][];
  byWord: Map<number, number[]>;
}

/** A tag with fewer words than this has not shown which labels it can take. */
const FEWEST_WORDS = 50;
/** A word's labels are judged as if it had this many more sightings, labelled as its tag's are. */
const TAG_WEIGHT = 10;
/** A word seen this often with a tag has a list of its own. */
const COMMON_WORD = 30;
/** One more place of a type costs little time, so it needs only this share of what a type does. */
const RARE_PLACE = 0.1;
/** In adapting, a label that a tag takes this seldom is given only to the words that took it. */
const FEW_LESSONS = 4;
const SEVERAL_SENTENCES = 3;

/**
 * For each tag, and each common word with it, the types that have more than `share` of its words.
 * When a model is adapted, every list keeps what `known` has in it.
 */
export function findCandidates(
  { types, tags, rows, gold, sentences }: EncodedCorpus,
  share: number,
  known?: CandidateLists,
): CandidateLists {
  const all = labelsOfTypes(Array(types.length + 1).keys());
  const ofTags = Array.from({ length: FIRST_TAG + tags.length }, (): number[] =>
    Array((types.length + 1) * PLACES).fill(0),
  );
  const ofWords = new Map<number, { tag: number; seen: number[] }>();
  for (const { start, count } of sentences) {
    for (let word = start; word < start + count; word++) {
      const tag = rows[word * ROW + TAG];
      const key = candidateKey(rows[word * ROW + WORD], tag);
      const ofWord = ofWords.get(key) ?? { tag, seen: [] };
      ofWords.set(key, ofWord);
      ofWord.seen.push(gold[word]);
      ofTags[tag][gold[word]]++;
    }
  }
  const totals = ofTags.map((counts) => counts.reduce((sum, count) => sum + count));
  const byTag = ofTags.map((counts, tag) => {
    const old = known?.byTag[tag];
    if (!old && totals[tag] < FEWEST_WORDS) {
      // The weights know nothing of a tag that adapting adds, so its few words decide its types.
      return known ? withSameTypes(all.filter((label) => counts[label] > 0)) : all;
    }
    const least = Math.min(totals[tag] * share, Math.max(1, ...counts) - 1);
    return commonLabels(counts, old ? Math.max(least, FEW_LESSONS) : least, old);
  });

  const byWord = new Map(known?.byWord);
  for (const [key, { tag, seen }] of ofWords) {
    const old = known && (byWord.get(key) ?? byTag[tag]);
    if (!old && (seen.length < COMMON_WORD || totals[tag] < FEWEST_WORDS)) continue;
    const counts = ofTags[tag].map((count) => (old ? 0 : (TAG_WEIGHT * count) / totals[tag]));
    for (const label of seen) counts[label]++;
    const least = (seen.length + TAG_WEIGHT) * share;
    const own = commonLabels(counts, least, old);
    if (own.length > 0 && (byWord.has(key) || differs(own, byTag[tag]))) byWord.set(key, own);
  }
  return { byTag, byWord };
}

/** Whether a word needs a list of its own. One that only lacks some of its tag's places saves no time. */
function differs(own: readonly number[], ofTag: readonly number[]): boolean {
  return (
    own.some((label) => !ofTag.includes(label)) ||
    withSameTypes(own).length < withSameTypes(ofTag).length ||
    (own.length === 1 && ofTag.length > 1)
  );
}

/** The labels in `old`, and those of the types that were counted more than `least` times. */
function commonLabels(counts: readonly number[], least: number, old?: readonly number[]): number[] {
  const typeCounts = Array(counts.length / PLACES).fill(0);
  counts.forEach((count, label) => {
    typeCounts[typeOf(label)] += count;
  });
  const isCommon = (label: number): boolean =>
    typeCounts[typeOf(label)] > least && counts[label] > least * RARE_PLACE;
  return [...counts.keys()].filter((label) => isCommon(label) || old?.includes(label));
}

/**
 * Gives a word only the labels of a new type if several sentences have it as a range of that type,
 * and none has it otherwise. The weights of a few sentences are too small to carry that to other text.
 */
export function keepToNewTypes(
  { byTag, byWord }: CandidateLists,
  { rows, gold, sentences }: EncodedCorpus,
  oldTypeCount: number,
): CandidateLists {
  const uses = new Map<number, { labels: Set<number>; sentences: Set<number> }>();
  for (const { start, count } of sentences) {
    for (let word = start; word < start + count; word++) {
      const key = candidateKey(rows[word * ROW + WORD], rows[word * ROW + TAG]);
      const use = uses.get(key) ?? { labels: new Set(), sentences: new Set() };
      uses.set(key, use);
      use.labels.add(gold[word]);
      use.sentences.add(start);
    }
  }
  const kept = new Map(byWord);
  for (const [key, use] of uses) {
    const [label] = use.labels;
    const isNewRange = typeOf(label) > oldTypeCount && placeOf(label) === SINGLE;
    if (isNewRange && use.labels.size === 1 && use.sentences.size >= SEVERAL_SENTENCES) {
      kept.set(key, withSameTypes([label]));
    }
  }
  return { byTag, byWord: kept };
}

/** All the labels of the types that `some` have. */
function withSameTypes(some: readonly number[]): number[] {
  return labelsOfTypes(new Set(some.map(typeOf)));
}

/** The lists of a model that is to be adapted. */
export function storedCandidates({ tags, first, later }: StoredLabeller): CandidateLists {
  const listAt = (lists: Uint8Array | Uint16Array, at: number): number[] => [
    ...lists.subarray(at + 1, at + 1 + lists[at]),
  ];
  if (later) {
    const { lists, byTag, byWord } = later.candidates;
    const labelsAt = (at: number): number[] => listAt(lists, at).flatMap(labelsOfChoice);
    return {
      byTag: Array.from(byTag, labelsAt),
      byWord: new Map(Array.from(keyTableEntries(byWord), ([key, at]) => [key, labelsAt(at)])),
    };
  }
  const { labels, transitions } = (first as NonNullable<typeof first>).labeller;
  return {
    // Its gate can leave any word outside, and its hints can put one at any place in a range.
    byTag: Array.from({ length: FIRST_TAG + tags.length }, (_, tag) => {
      const own = listAt(transitions.candidates, tag * (transitions.labelCount + 1));
      return labelsOfTypes(new Set([OUTSIDE, ...own.map((label) => labels[label].type)]));
    }),
    byWord: new Map(),
  };
}

const ALL_BARRED = (1 << PLACES) - 1;

function choicesOf(labels: readonly number[]): number[] {
  const barred = new Map<number, number>();
  for (const label of labels) {
    barred.set(typeOf(label), (barred.get(typeOf(label)) ?? ALL_BARRED) & ~(1 << placeOf(label)));
  }
  const contested = labels.length > 1 ? CONTESTED : 0;
  return Array.from(barred, ([type, places]) => contested | (type << TYPE_SHIFT) | places);
}

function labelsOfChoice(choice: number): number[] {
  return labelsOfTypes([typeOfChoice(choice)]).filter((label) => !((choice >> placeOf(label)) & 1));
}

/** Equal lists are stored once. */
export function packCandidates({ byTag, byWord }: CandidateLists): Candidates {
  // No list begins at 0, which a key table cannot hold.
  const lists = [0];
  const starts = new Map<string, number>();
  const store = (labels: number[]): number => {
    const name = labels.join();
    if (!starts.has(name)) {
      const list = choicesOf(labels);
      starts.set(name, lists.length);
      lists.push(list.length, ...list);
    }
    return starts.get(name) as number;
  };
  return {
    byTag: Int32Array.from(byTag, store),
    byWord: buildKeyTable(new Map(Array.from(byWord, ([key, list]) => [key, store(list)]))),
    lists: Uint16Array.from([...lists, ...Array(USUAL_CHOICES).fill(0)]),
  };
}
