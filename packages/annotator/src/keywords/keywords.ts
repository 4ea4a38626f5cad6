import type { Model } from "../pipeline/model.ts";
import type { Range } from "../pipeline/ranges.ts";
import { tagTokens } from "../pipeline/tagging.ts";
import { checkText, copyTokens, tokensOfText } from "../pipeline/tokens.ts";
import type { Keyword, KeywordOptions } from "../types.ts";
import { rankBySample } from "./long-text.ts";
import { namesToJoin } from "./names.ts";
import { type CheckedOptions, checkOptions } from "./options.ts";
import { rankUnits } from "./rank.ts";
import { wordKey } from "./stop-words.ts";
import { joinEntities, unitsOf } from "./units.ts";

export function keywords(model: Model, text: string, given: KeywordOptions = {}): Keyword[] {
  checkText(text);
  const segmenter = model.get("segmenter");
  // Options can hold the user's code, which may call the annotator, so they are read first.
  const options = checkOptions(given, segmenter.folding);
  const rank = (part: string, limit: number): Keyword[] =>
    rankText(model, part, { ...options, limit });
  return rankBySample(segmenter, text, options.limit, rank) ?? rankText(model, text, options);
}

function rankText(model: Model, text: string, options: CheckedOptions): Keyword[] {
  const segmenter = model.get("segmenter");
  const { banned, idf } = options;
  const cut = tokensOfText(model, text, ["tagger", "entities"]);
  // A table is the user's own object, and is read word by word, so no shared buffer may be in use.
  const tagged = tagTokens(model, idf ? copyTokens(cut) : cut);
  const { starts, ends } = tagged.tokens;
  const isAllowed = ({ start, end }: Range): boolean => {
    for (let at = start; banned && at < end; at++) {
      if (banned.has(wordKey(text, starts[at], ends[at], segmenter.folding))) return false;
    }
    return true;
  };
  const units = unitsOf(tagged);
  const names = model.has("entities") ? namesToJoin(model, tagged, units).filter(isAllowed) : [];
  return rankUnits(segmenter, joinEntities(units, names), options);
}
