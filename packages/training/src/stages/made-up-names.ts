import { pick, type Random } from "@qieci/core/train";
import type { LabelledSpan, LabelledText } from "@qieci/corpus";

/** Names to draw from, by type. Each list of a type is as likely as any other. */
export type NamePools = ReadonlyMap<string, readonly (readonly string[])[]>;

/** Of a record's names, once it is chosen. */
const SWAP_CHANCE = 0.6;

/**
 * Copies of `share` of the records that have names, with others of the same type in their place. A
 * model has met the corpus's own names, so only these show it what an unknown name looks like in use.
 */
export function madeUpRecords(
  records: readonly LabelledText[],
  pools: NamePools,
  share: number,
  random: Random,
): LabelledText[] {
  return records.flatMap(({ text, entities = [] }) => {
    if (entities.length === 0 || random() >= share) return [];
    let copy = "";
    let at = 0;
    const spans = entities.map(({ start, end, type }): LabelledSpan => {
      const lists = pools.get(type);
      // A name of one character is a short form or a surname, and no full name fits its place.
      const isSwapped = lists && end - start > 1 && random() < SWAP_CHANCE;
      copy += text.slice(at, start);
      const first = copy.length;
      copy += isSwapped ? pick(pick(lists, random), random) : text.slice(start, end);
      at = end;
      return { start: first, end: copy.length, type };
    });
    copy += text.slice(at);
    return copy === text ? [] : [{ text: copy, entities: spans }];
  });
}

const PERSON_COUNT = 50_000;
/** A rare surname is drawn far more often than it occurs, or the model would never meet it. */
const SURNAME_FLATTENING = 0.6;

/** Each is a surname, drawn by its weight, and the given name of one of `people`. */
export function madeUpPeople(
  surnames: readonly (readonly string[])[],
  people: readonly string[],
  random: Random,
): string[] {
  const known = new Set(surnames.map(([surname]) => surname));
  const characters = people
    .filter((name) => /^\p{sc=Han}{3}$/u.test(name) && known.has(name[0]))
    .map((name) => name.slice(1));
  if (characters.length === 0) return [];
  const urn = surnames.flatMap(([surname, weight]) =>
    Array<string>(Math.ceil((Number(weight) || 1) ** SURNAME_FLATTENING)).fill(surname),
  );
  return Array.from(
    { length: PERSON_COUNT },
    () =>
      pick(urn, random) +
      (random() < 0.3 ? "" : pick(characters, random)[0]) +
      pick(characters, random)[1],
  );
}

const FOREIGNER_COUNT = 5000;
const INITIALS = [..."ABCDEFGHJKLMNPRSTW"];
/** Of the made-up foreigners. A corpus has hardly any name such as 约翰·F·肯尼迪. */
const INITIAL_CHANCE = 0.4;

/** Each is the first part of one dotted name among `people` and the last part of another. */
export function madeUpForeigners(people: readonly string[], random: Random): string[] {
  const names = people
    .filter((name) => /^\p{sc=Han}{2,}·\p{sc=Han}{2,}$/u.test(name))
    .map((name) => name.split("·"));
  if (names.length === 0) return [];
  return Array.from({ length: FOREIGNER_COUNT }, () => {
    const middle = random() < INITIAL_CHANCE ? [pick(INITIALS, random)] : [];
    return [pick(names, random)[0], ...middle, pick(names, random)[1]].join("·");
  });
}
