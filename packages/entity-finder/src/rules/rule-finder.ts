import { CODE_UNITS, type UniversalPos, universalPos, type WordSpans } from "@qieci/core";
import type { EntityRange } from "../choose.ts";
import type { SpanFinder } from "../entity-finder.ts";
import { AMOUNT_STARTS, DOUBTFUL_MONEY, MONEY, NUMERALS, PERCENT } from "./amounts.ts";
import { DOUBTFUL_TIME, HOUR, TIME, TIME_STARTS } from "./times.ts";

/** The types that follow rules, and are found whatever the model has learned. */
export const RULE_TYPES = ["TIME", "MONEY", "PERCENT"] as const;

const STARTS_TIME = 1;
const STARTS_AMOUNT = 2;
const STARTS_EITHER = STARTS_TIME | STARTS_AMOUNT;
/** The same two flags, this far up, say that a unit can be the second. */
const SECOND_SHIFT = 2;
const IS_NUMERAL = 1 << (2 * SECOND_SHIFT);
const CLASSIFIERS = "个個";
/** No pattern has more numerals in a row. */
const MOST_NUMERALS = 40;
const TIME_TAGS = ["t", "NT"];
/** Adjectives stand before nouns, and localizers, as in 6点后, go where verbs do. */
const CLASSES: Partial<Record<UniversalPos, WordClass>> = {
  NOUN: "noun",
  PROPN: "noun",
  ADJ: "noun",
  X: "noun",
  VERB: "verb",
  ADP: "verb",
};

type WordClass = "time" | "noun" | "verb";

interface Sentence {
  text: string;
  spans: WordSpans;
  to: number;
  tagIds: ArrayLike<number>;
  /** By tag. */
  classes: readonly (WordClass | undefined)[];
}

let startsByUnit: Uint8Array | undefined;

/** Most words are spared any pattern by their first two units. */
function startingUnits(): Uint8Array {
  const table = new Uint8Array(CODE_UNITS);
  const numerals = `0123456789０１２３４５６７８９${NUMERALS}`;
  for (const unit of numerals + TIME_STARTS) table[unit.charCodeAt(0)] |= STARTS_TIME;
  for (const unit of numerals + AMOUNT_STARTS) table[unit.charCodeAt(0)] |= STARTS_AMOUNT;
  for (const unit of numerals + CLASSIFIERS) table[unit.charCodeAt(0)] |= IS_NUMERAL;
  for (const [flag, patterns] of [
    [STARTS_TIME, [TIME]],
    [STARTS_AMOUNT, [MONEY, PERCENT]],
  ] as const) {
    const units = `${numerals} \u00a0\u3000${patterns.map(({ source }) => source).join("")}`;
    for (const unit of units) table[unit.charCodeAt(0)] |= flag << SECOND_SHIFT;
  }
  return table;
}

/** A number alone is no entity, so the unit after it, or after its 个, must be one that the patterns hold. */
function flagsAfterNumber(table: Uint8Array, text: string, start: number): number {
  const limit = Math.min(start + MOST_NUMERALS, text.length - 1);
  let at = start;
  while (at < limit && table[text.charCodeAt(at)] & IS_NUMERAL) at++;
  return at === start ? STARTS_EITHER : table[text.charCodeAt(at)] >> SECOND_SHIFT;
}

/**
 * Finds dates and times, sums of money and percentages, each as a run of whole words.
 *
 * @example
 * const { text, spans } = joinWords(["涨", "了", "3", "元"]);
 * ruleFinder(["v", "u", "m", "q"])(text, spans, 0, 4, [0, 1, 2, 3]); // [{ start: 2, end: 4, type: "MONEY" }]
 */
export function ruleFinder(tagNames: readonly string[]): SpanFinder {
  startsByUnit ??= startingUnits();
  const table = startsByUnit;
  const classes = tagNames.map((tag) =>
    TIME_TAGS.includes(tag) ? "time" : CLASSES[universalPos(tag) ?? "NUM"],
  );

  return (text, spans, from, to, tagIds) => {
    const ranges: EntityRange[] = [];
    for (let start = from; start < to; start++) {
      const at = spans.starts[start];
      if (at + 1 === text.length) break;
      let flags = table[text.charCodeAt(at)] & (table[text.charCodeAt(at + 1)] >> SECOND_SHIFT);
      if ((flags & STARTS_EITHER) === 0) continue;
      flags &= flagsAfterNumber(table, text, at);
      const sentence = { text, spans, to, tagIds, classes };
      const found =
        (flags & STARTS_AMOUNT && amountAt(sentence, start)) ||
        (flags & STARTS_TIME && timeAt(sentence, start));
      if (!found) continue;
      ranges.push(found);
      start = found.end - 1;
    }
    return ranges;
  };
}

function amountAt(sentence: Sentence, start: number): EntityRange | undefined {
  const { starts, ends } = sentence.spans;
  let end = matchWords(PERCENT, sentence, start);
  if (end > 0) return { start, end, type: "PERCENT" };
  end = matchWords(MONEY, sentence, start);
  // As one word and no numeral, 三元 is a kind of battery and 二元 means binary.
  if (end === start + 1 && ends[start] - starts[start] === 2 && classAt(sentence, start) === "noun")
    return undefined;
  if (end === 0) {
    end = matchWords(DOUBTFUL_MONEY, sentence, start);
    if (end === 0 || classAt(sentence, end) === "noun") return undefined;
  }
  return { start, end, type: "MONEY" };
}

function timeAt(sentence: Sentence, start: number): EntityRange | undefined {
  const end = matchWords(TIME, sentence, start);
  if (end === 0) return undefined;
  if (classAt(sentence, end - 1) !== "time") {
    const found = sentence.text.slice(sentence.spans.starts[start], sentence.spans.ends[end - 1]);
    // In 18点下班, the verb shows that nothing is being counted.
    const isHour = HOUR.test(found) && classAt(sentence, end) === "verb";
    if (!isHour && DOUBTFUL_TIME.test(found)) return undefined;
  }
  return { start, end, type: "TIME" };
}

function classAt({ to, tagIds, classes }: Sentence, word: number): WordClass | undefined {
  return word < to ? classes[tagIds[word]] : undefined;
}

/** The word after the longest match from word `start` that ends where a word does, or 0. */
function matchWords(pattern: RegExp, { text, spans, to }: Sentence, start: number): number {
  const { starts, ends } = spans;
  const from = starts[start];
  pattern.lastIndex = from;
  let reach = pattern.test(text) ? pattern.lastIndex : from;
  for (;;) {
    let end = start;
    while (end < to && ends[end] <= reach) end++;
    if (end === start) return 0;
    if (ends[end - 1] === reach) return end;
    pattern.lastIndex = 0;
    reach = pattern.test(text.slice(from, ends[end - 1])) ? from + pattern.lastIndex : from;
  }
}
