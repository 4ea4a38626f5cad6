/** What one request, or one line of a stream, may hold. */
export const LIMITS = {
  bodyBytes: 1024 * 1024,
  texts: 1000,
  words: 50_000,
  dictionaryEntries: 10_000,
} as const;
