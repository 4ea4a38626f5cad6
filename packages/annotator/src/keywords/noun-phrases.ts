import { analyse, chunksOfPiece } from "../pipeline/annotation.ts";
import { LATIN } from "../pipeline/kinds.ts";
import type { Model } from "../pipeline/model.ts";
import { startOf } from "../pipeline/ranges.ts";
import { spanOf, type Tokens } from "../pipeline/tokens.ts";
import type { Span } from "../types.ts";
import { followChunks, joinEntities, STARTS_PHRASE, type Units, unitsOf } from "./units.ts";
import { isInPhrase, MODIFIER, PERSON, SUFFIX } from "./word-roles.ts";

/** From the chunks and the entities, or from the tags alone where the model lacks those stages. */
export function nounPhrases(model: Model, tokens: Tokens): Span[] {
  const analysis = analyse(model, tokens);
  const words = unitsOf(analysis);
  if (model.has("chunker") && model.get("chunker").types.includes("NP")) {
    analysis.pieceEnds.forEach((to, piece, ends) => {
      followChunks(words, chunksOfPiece(model, analysis, piece), startOf(ends, piece), to);
    });
  }
  const units = joinEntities(words, analysis.entities);
  const ranges = phraseRanges(units);
  const spans: Span[] = [];
  for (let at = 0; at < ranges.length; at += 2)
    spans.push(spanOf(units, ranges[at], ranges[at + 1]));
  return spans;
}

/**
 * The `from, to` indices of each longest run of nouns with the modifiers before them.
 * A person's name starts a new phrase, so a title stays apart from it.
 */
export function phraseRanges(units: Units): number[] {
  const { count, roles } = units;
  const ranges: number[] = [];
  for (let from = 0, to = 1; from < count; from = to++) {
    if (!isInPhrase(roles[from]) || roles[from] === SUFFIX) continue;
    let headEnd = roles[from] === MODIFIER ? from : to;
    while (to < count && isInPhrase(roles[to]) && roles[to] !== PERSON && isJoined(units, to)) {
      if (roles[to++] !== MODIFIER) headEnd = to;
    }
    if (headEnd > from) ranges.push(from, headEnd);
  }
  return ranges;
}

/** A space ends a phrase, but for the one that is written beside a Latin word. */
function isJoined({ text, starts, ends, kinds, flags }: Units, index: number): boolean {
  if (flags[index] & STARTS_PHRASE) return false;
  const gap = starts[index] - ends[index - 1];
  if (gap === 0) return true;
  return (
    gap === 1 &&
    text[ends[index - 1]] === " " &&
    (kinds[index] === LATIN || kinds[index - 1] === LATIN)
  );
}
