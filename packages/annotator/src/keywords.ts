import type { Segmenter } from "@qieci/segmenter-core";
import { foldedSlice } from "./fold.ts";
import { type Idf, openIdf } from "./idf.ts";
import { USER } from "./kinds.ts";
import { phraseRanges, tokenRoles } from "./noun-phrases.ts";
import { isStopWord } from "./stop-words.ts";
import type { Tagged } from "./tagging.ts";
import type { Keyword, KeywordOptions } from "./types.ts";
import { ROLE } from "./word-roles.ts";

/** A word or a phrase. Forms that fold alike count as one, shown as it was first written. */
interface Candidate {
  start: number;
  end: number;
  count: number;
  /** The score of one occurrence. */
  weight: number;
  isBanned: boolean;
  /** Of a phrase: its words that can rank by themselves. */
  words: Candidate[] | undefined;
}

const DEFAULT_LIMIT = 20;
/** Stands in for IDF, by `wordBand`. Band 0 is a word in no lexicon. */
const RARITY_BY_BAND = [10, 10, 9.3, 8.3, 7, 5.7, 4.5, 3.3];
/** By role: none, noun, name, person, modifier, suffix, verb, action, adverb. */
const WEIGHT_BY_ROLE = [0, 1, 1.15, 1.15, 0.4, 0, 0.55, 0.85, 0];
/** A phrase weighs as its heaviest word and this share of the others. */
const OTHER_WORDS_SHARE = 0.25;
/** A run of nouns met once is often no term, so it must not crowd out a word met twice. */
const LONE_PHRASE_SHARE = 0.85;
const MOST_PHRASE_WORDS = 4;

/** TF-IDF over words and noun phrases. A word met only inside one phrase gives way to it. */
export function rankKeywords(
  segmenter: Segmenter,
  tagged: Tagged,
  options: KeywordOptions = {},
): Keyword[] {
  const { limit, stopWords, idf } = checkOptions(options, segmenter);
  const { tokens } = tagged;
  const { text, count, starts, ends, kinds } = tokens;
  const { folding } = segmenter;
  const roles = tokenRoles(segmenter, tagged);
  const candidates = new Map<string, Candidate>();
  const listed = (key: string, start: number, end: number): number | undefined =>
    idf?.get(text.slice(start, end)) ?? idf?.get(key);

  const wordAt: (Candidate | undefined)[] = new Array(count);
  for (let index = 0; index < count; index++) {
    const start = starts[index];
    const end = ends[index];
    const isUser = kinds[index] === USER;
    const roleWeight = WEIGHT_BY_ROLE[isUser ? ROLE.name : roles[index]];
    const canRank = roleWeight > 0 && (isUser || end - start > 1);
    if (!canRank && stopWords.size === 0) continue;
    const key = foldedSlice(folding, text, start, end);
    if (!canRank && !stopWords.has(key)) continue;
    let word = candidates.get(key);
    if (!word) {
      const isBanned = stopWords.has(key);
      const rarity = idf
        ? (listed(key, start, end) ?? idf.median)
        : RARITY_BY_BAND[segmenter.wordBand(text, start, end)];
      const weight = isBanned || (!isUser && isStopWord(key)) ? 0 : rarity * roleWeight;
      word = { start, end, count: 0, weight, isBanned, words: undefined };
      candidates.set(key, word);
    }
    word.count++;
    wordAt[index] = word;
  }

  const ranges = phraseRanges(tokens, roles);
  const phrases: Candidate[] = [];
  for (let at = 0; at < ranges.length; at += 2) {
    const from = ranges[at];
    const to = ranges[at + 1];
    if (to - from < 2 || to - from > MOST_PHRASE_WORDS) continue;
    const start = starts[from];
    const end = ends[to - 1];
    const key = foldedSlice(folding, text, start, end);
    let phrase = candidates.get(key);
    if (!phrase) {
      const words = wordAt.slice(from, to).filter((word) => word !== undefined);
      const isBanned = stopWords.has(key) || words.some((word) => word.isBanned);
      const weight = isBanned ? 0 : (listed(key, start, end) ?? phraseWeight(words));
      phrase = { start, end, count: 0, weight, isBanned, words };
      candidates.set(key, phrase);
      phrases.push(phrase);
    }
    phrase.count++;
  }

  for (const phrase of phrases) {
    for (const word of phrase.words ?? []) {
      if (word.count <= phrase.count && word.weight <= phrase.weight) word.weight = 0;
    }
    if (phrase.count === 1) phrase.weight *= LONE_PHRASE_SHARE;
  }
  return best([...candidates.values()], limit, text);
}

function phraseWeight(words: readonly Candidate[]): number {
  let heaviest = 0;
  let total = 0;
  for (const { weight } of words) {
    heaviest = Math.max(heaviest, weight);
    total += weight;
  }
  return heaviest + OTHER_WORDS_SHARE * (total - heaviest);
}

/** Scores are shares of the best one's. Of equals, the earlier in the text comes first. */
function best(candidates: Candidate[], limit: number, text: string): Keyword[] {
  const ranked = candidates.filter(({ weight }) => weight > 0);
  for (const candidate of ranked) candidate.weight *= candidate.count;
  ranked.sort((a, b) => b.weight - a.weight || a.start - b.start);
  return ranked.slice(0, limit).map(({ start, end, weight }) => ({
    text: text.slice(start, end),
    score: weight / ranked[0].weight,
  }));
}

function checkOptions(
  options: KeywordOptions,
  { folding }: Segmenter,
): { limit: number; stopWords: Set<string>; idf: Idf | undefined } {
  if (typeof options !== "object" || options === null) {
    throw new TypeError("The options of keywords must be an object, such as { limit: 5 }.");
  }
  const { limit = DEFAULT_LIMIT, stopWords = [], idf } = options;
  if (!(limit >= 0 && (Number.isInteger(limit) || limit === Infinity))) {
    throw new RangeError("limit must be a whole number of 0 or more.");
  }
  const words =
    typeof stopWords === "object" && stopWords?.[Symbol.iterator] ? [...stopWords] : undefined;
  if (!words?.every((word) => typeof word === "string")) {
    throw new TypeError("stopWords must be a list of strings.");
  }
  return {
    limit,
    stopWords: new Set(words.map((word) => foldedSlice(folding, word, 0, word.length).trim())),
    idf: idf === undefined ? undefined : openIdf(idf),
  };
}
