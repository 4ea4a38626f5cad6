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

export const KIND = Object.fromEntries(TOKEN_KINDS.map((kind, index) => [kind, index])) as Readonly<
  Record<TokenKind, number>
>;

/** The kind of white space, which is never a token. */
export const BLANK = 255;
