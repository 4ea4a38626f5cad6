/**
 * A user word. With `split`, the string is instead never one word: it is cut into the given parts,
 * or, for `true`, where the model finds it weakest.
 */
export type DictionaryEntry = string | UserWord;

export interface UserWord {
  word: string;
  tag?: string;
  split?: readonly string[] | true;
}

/** In UTF-16 code units. It bounds the work at each position of a text. */
export const LONGEST_USER_WORD = 200;

const BLANK = /[\s\u0085\u200b]/;
const BLANKS = /[\s\u0085\u200b]/g;

/** Checks an entry and trims its word. */
export function toUserWord(entry: DictionaryEntry, index: number): UserWord {
  const { word, tag, split }: Partial<UserWord> =
    typeof entry === "string" ? { word: entry } : (entry ?? {});
  const fault = (cause: string): string => `Dictionary entry ${index + 1} ${cause}.`;
  if (typeof word !== "string") throw new TypeError(fault("must be a string or have a `word`"));
  if (tag !== undefined && (typeof tag !== "string" || tag === "")) {
    throw new TypeError(fault("has a `tag` that is empty or not a string"));
  }
  const trimmed = trim(word);
  if (trimmed === "") throw new RangeError(fault("is blank"));
  if (trimmed.length > LONGEST_USER_WORD) {
    throw new RangeError(fault(`is longer than ${LONGEST_USER_WORD} characters`));
  }
  if (split !== undefined && split !== true) {
    const spells =
      Array.isArray(split) && split.join("").replace(BLANKS, "") === trimmed.replace(BLANKS, "");
    if (!spells) throw new RangeError(fault("must have a `split` whose parts spell its word"));
  }
  return { word: trimmed, tag, split };
}

/** How many characters other than blanks precede each cut of a `split`. */
export function cutPoints(parts: readonly string[]): Set<number> {
  let length = 0;
  return new Set(parts.map((part) => (length += part.replace(BLANKS, "").length)));
}

function trim(word: string): string {
  let start = 0;
  let end = word.length;
  while (start < end && BLANK.test(word[start])) start++;
  while (start < end && BLANK.test(word[end - 1])) end--;
  return word.slice(start, end);
}
