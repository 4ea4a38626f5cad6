import type { DictionaryEntry } from "./types.ts";

/** A line of a dictionary file that cannot be read. */
export class DictionaryError extends Error {
  override readonly name: string = "DictionaryError";
  /** Counts from 1. */
  readonly line: number;

  constructor(file: string, line: number, cause: string) {
    super(`${file}:${line}: ${cause}`);
    this.line = line;
  }
}

const SPLIT_MARK = "=>";
const COUNT = /^\d+(?:\.\d+)?$/;
const NEGATIVE_COUNT = /^-\d+$/;
const TAG = /^[A-Za-z][\w$-]*$/;
/** After a Latin word, only a tag of jieba's or PFR's is told from a further word. */
const JIEBA_TAG =
  /^(?:[a-z]|[abdmnrtv]g|a[dn]|df|eng|mq|n[rstxz]|nrt|nrfg|r[rz]|u[djlvz]|v[dinq])$/;
const ENDS_IN_HAN = /\p{Script=Han}$/u;

/**
 * Reads a dictionary file, which is jieba's format with two additions:
 *
 *   word [count] [tag]     a count of 0 forces the word apart; other counts are ignored
 *   "two words" [tag]      quotes keep a last part from being read as a count or a tag
 *   word => wo rd          forces exactly these parts
 *
 * Throws a `DictionaryError` that gives `name` and the number of a malformed line.
 */
export function parseDictionary(text: string, name = "dictionary"): DictionaryEntry[] {
  const entries: DictionaryEntry[] = [];
  text.split(/\r\n?|\n/).forEach((row, index) => {
    const line = row.trim();
    if (line === "") return;
    const fail = (cause: string): never => {
      throw new DictionaryError(name, index + 1, cause);
    };
    entries.push(parseLine(line, fail));
  });
  return entries;
}

function parseLine(line: string, fail: (cause: string) => never): DictionaryEntry {
  const closingQuote = line.startsWith('"') ? line.lastIndexOf('"') : 0;
  const fields = closingQuote > 1 ? [line.slice(1, closingQuote)] : [];
  const quoted = fields.length > 0;
  fields.push(...(line.slice(quoted ? closingQuote + 1 : 0).match(/\S+/g) ?? []));

  const mark = fields.indexOf(SPLIT_MARK, 1);
  if (mark > 0) {
    const word = fields.slice(0, mark).join("");
    const split = fields.slice(mark + 1);
    if (split.length < 2 || split.join("") !== word) {
      fail(`"${SPLIT_MARK}" needs two or more parts after it that spell "${word}".`);
    }
    return { word, split };
  }

  const tag = endsInTag(fields, quoted) ? fields.pop() : undefined;
  const count = fields.length > 1 && COUNT.test(fields.at(-1) as string) ? fields.pop() : undefined;
  const isBroken = (field: string, at: number): boolean =>
    at > 0 &&
    (quoted ||
      (ENDS_IN_HAN.test(fields[at - 1]) && (COUNT.test(field) || NEGATIVE_COUNT.test(field))));
  if (fields.some(isBroken)) {
    fail(`expected "word [count] [tag]". If all of "${line}" is one word, put it in quotes.`);
  }
  const word = fields.join(" ");
  if (count !== undefined && Number(count) === 0) return { word, split: true };
  return tag === undefined ? word : { word, tag };
}

function endsInTag(fields: readonly string[], quoted: boolean): boolean {
  if (fields.length < 2) return false;
  const [previous, last] = fields.slice(-2);
  if (!TAG.test(last)) return false;
  const afterCount = fields.length > 2 && COUNT.test(previous);
  return quoted || afterCount || ENDS_IN_HAN.test(previous) || JIEBA_TAG.test(last);
}
