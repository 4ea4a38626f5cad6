import type { UniversalPos } from "@qieci/hmm-tagger";

/** What a tag's words can do in a noun phrase or as a keyword. */
export const ROLE = {
  none: 0,
  noun: 1,
  name: 2,
  person: 3,
  /** An adjective or prefix, which may stand before a noun. */
  modifier: 4,
  suffix: 5,
  verb: 6,
  /** A verb or adjective used as a noun, or an idiom. */
  action: 7,
  adverb: 8,
} as const;

/** The tags whose Universal POS says too little: classifiers and times are nouns there. */
const ROLE_BY_TAG: Record<string, number | undefined> = {
  q: ROLE.none,
  M: ROLE.none,
  NNB: ROLE.none,
  t: ROLE.none,
  Tg: ROLE.none,
  NT: ROLE.none,
  VC: ROLE.none,
  VE: ROLE.none,
  VA: ROLE.verb,
  z: ROLE.verb,
  nr: ROLE.person,
  vn: ROLE.action,
  an: ROLE.action,
  l: ROLE.action,
  s: ROLE.modifier,
  h: ROLE.modifier,
  PFA: ROLE.modifier,
  PFN: ROLE.modifier,
  Ng: ROLE.suffix,
  k: ROLE.suffix,
  SFN: ROLE.suffix,
  SFA: ROLE.suffix,
  SFV: ROLE.suffix,
};

const ROLE_BY_POS: Partial<Record<UniversalPos, number>> = {
  NOUN: ROLE.noun,
  PROPN: ROLE.name,
  X: ROLE.name,
  ADJ: ROLE.modifier,
  VERB: ROLE.verb,
  ADV: ROLE.adverb,
};

export function roleOfTag(tag: string, pos: UniversalPos): number {
  return (Object.hasOwn(ROLE_BY_TAG, tag) ? ROLE_BY_TAG[tag] : ROLE_BY_POS[pos]) ?? ROLE.none;
}
