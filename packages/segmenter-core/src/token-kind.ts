/** What a token is, by its characters alone. `TokenSpans.kinds` holds indices into this list. */
export const TOKEN_KINDS = [
  "word",
  "punctuation",
  "number",
  "time",
  "version",
  "address",
  "latin",
  "foreign",
  "symbol",
  "emoji",
  "emoticon",
  "url",
  "email",
  "mention",
  "user",
] as const;

export type TokenKind = (typeof TOKEN_KINDS)[number];
