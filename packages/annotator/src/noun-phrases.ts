import type { Segmenter } from "@qieci/segmenter-core";
import { isLexical, isNumeric, LATIN } from "./kinds.ts";
import type { Tagged } from "./tagging.ts";
import { spanOf, type Tokens } from "./tokens.ts";
import type { Span } from "./types.ts";
import { ROLE } from "./word-roles.ts";

const { none: NONE, noun: NOUN, name: NAME, person: PERSON, modifier: MODIFIER } = ROLE;
const { suffix: SUFFIX, verb: VERB, action: ACTION, adverb: ADVERB } = ROLE;

export function nounPhrases(segmenter: Segmenter, tagged: Tagged): Span[] {
  const ranges = phraseRanges(tagged.tokens, tokenRoles(segmenter, tagged));
  const spans: Span[] = [];
  for (let at = 0; at < ranges.length; at += 2)
    spans.push(spanOf(tagged.tokens, ranges[at], ranges[at + 1]));
  return spans;
}

/** The role of each token, which is its tag's unless its neighbours show it to be part of a term. */
export function tokenRoles(segmenter: Segmenter, { tokens, tagSet, tagIds }: Tagged): Uint8Array {
  const { text, count, starts, ends, kinds } = tokens;
  const roles = new Uint8Array(count);
  let previous: number = NONE;
  for (let index = 0; index < count; index++) {
    let role = isLexical(kinds[index]) ? tagSet.roles[tagIds[index]] : NONE;
    if (role === MODIFIER && previous === ADVERB) {
      // In 很大压力, the adjective goes with the adverb.
      role = NONE;
    } else if (role === VERB && previous === NOUN && ends[index] - starts[index - 1] === 4) {
      // The tagger reads 机器学习 as a clause, but a lexicon that lists it knows better.
      const isTerm =
        ends[index] - starts[index] === 2 &&
        segmenter.wordBand(text, starts[index - 1], ends[index]) > 0;
      if (isTerm) role = ACTION;
    } else if (
      index > 0 &&
      kinds[index - 1] === LATIN &&
      isNumeric(kinds[index]) &&
      isModelNumber(tokens, index)
    ) {
      role = SUFFIX;
    }
    roles[index] = previous = role;
  }
  return roles;
}

/** The 15 of iPhone 15, unless a Han character follows at once, as a classifier would. */
function isModelNumber({ text, starts, ends }: Tokens, index: number): boolean {
  return (
    /^[\d.]+$/.test(text.slice(starts[index], ends[index])) &&
    !/\p{Script=Han}/u.test(text[ends[index]] ?? "")
  );
}

/**
 * The `from, to` token indices of each longest run of nouns with the modifiers before them.
 * A person's name starts a new phrase, so a title stays apart from it.
 */
export function phraseRanges(tokens: Tokens, roles: Uint8Array): number[] {
  const ranges: number[] = [];
  for (let from = 0; from < tokens.count; ) {
    let to = from + 1;
    if (roles[from] !== SUFFIX && isInPhrase(roles[from])) {
      let headEnd = roles[from] === MODIFIER ? from : to;
      while (
        to < tokens.count &&
        isInPhrase(roles[to]) &&
        roles[to] !== PERSON &&
        isJoined(tokens, to)
      ) {
        if (roles[to++] !== MODIFIER) headEnd = to;
      }
      if (headEnd > from) ranges.push(from, headEnd);
    }
    from = to;
  }
  return ranges;
}

function isInPhrase(role: number): boolean {
  return (
    role === NOUN ||
    role === NAME ||
    role === PERSON ||
    role === MODIFIER ||
    role === SUFFIX ||
    role === ACTION
  );
}

/** A space ends a phrase, but for the one that is written beside a Latin word. */
function isJoined({ text, starts, ends, kinds }: Tokens, index: number): boolean {
  const gap = starts[index] - ends[index - 1];
  if (gap === 0) return true;
  return (
    gap === 1 &&
    text[ends[index - 1]] === " " &&
    (kinds[index] === LATIN || kinds[index - 1] === LATIN)
  );
}
