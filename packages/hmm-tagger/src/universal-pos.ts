/** The part-of-speech tags of Universal Dependencies, version 2. */
export const UNIVERSAL_POS = [
  "ADJ",
  "ADP",
  "ADV",
  "AUX",
  "CCONJ",
  "DET",
  "INTJ",
  "NOUN",
  "NUM",
  "PART",
  "PRON",
  "PROPN",
  "PUNCT",
  "SCONJ",
  "SYM",
  "VERB",
  "X",
] as const;

export type UniversalPos = (typeof UNIVERSAL_POS)[number];
