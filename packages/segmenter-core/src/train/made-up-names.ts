import { pick, type Random } from "@qieci/core/train";
import type { NameList } from "./name-features.ts";

const CHINESE_NAME = /^[^小老阿]\p{sc=Han}{1,2}$/u;
const HAN_NAME = /^\p{sc=Han}{2,}$/u;
const DOTTED_NAME = /^\p{sc=Han}+(?:·\p{sc=Han}+)+$/u;
/** A first character of fewer names than this is more likely foreign than a surname. */
const LEAST_BEARERS = 8;
const CHANCE = { listed: 0.25, partOnly: 0.5, compoundSurname: 0.05, short: 0.4, unnamed: 0.02 };

/**
 * Returns a source of people's names, or nothing if there are too few to go by. Most are Chinese names
 * mixed from the parts of `people`. The rest come from the lists: their people and their dotted names.
 */
export function nameMaker(
  people: readonly string[],
  lists: readonly NameList[],
  random: Random,
): (() => string) | undefined {
  const candidates = [...new Set(people)].filter((name) => CHINESE_NAME.test(name));
  const bearers = new Map<string, number>();
  for (const [surname] of candidates) bearers.set(surname, (bearers.get(surname) ?? 0) + 1);
  const names = candidates.filter(([surname]) => (bearers.get(surname) ?? 0) >= LEAST_BEARERS);
  if (names.length === 0) return undefined;
  const matching = (pattern: RegExp, wanted?: string): string[] =>
    lists
      .filter(({ type }) => type === wanted || wanted === undefined)
      .flatMap((list) => list.names.filter((name) => pattern.test(name)));
  const pools = [matching(HAN_NAME, "PER"), matching(DOTTED_NAME)].filter(({ length }) => length);
  const compoundSurnames = matching(HAN_NAME, "surname");
  const anyName = (): string[] => [...pick(names, random)];

  return () => {
    if (pools.length > 0 && random() < CHANCE.listed) {
      const name = pick(pick(pools, random), random);
      // News gives a foreigner's whole name once, and then a part of it.
      return random() < CHANCE.partOnly ? pick(name.split("·"), random) : name;
    }
    const isCompound = compoundSurnames.length > 0 && random() < CHANCE.compoundSurname;
    const surname = isCompound ? pick(compoundSurnames, random) : anyName()[0];
    const middle = random() < CHANCE.short ? "" : anyName()[1];
    return surname + middle + (random() < CHANCE.unnamed ? "某" : anyName().pop());
  };
}
