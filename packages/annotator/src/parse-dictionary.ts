import { type DictionaryEntry, LONGEST_USER_WORD } from "@qieci/segmenter-core";
import { checkText } from "./tokens.ts";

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

export interface DictionaryLine {
  word: string;
  count?: number;
  tag?: string;
  split?: string[];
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
  checkText(text)
    .split(/\r\n?|\n/)
    .forEach((row, index) => {
      try {
        const line = parseDictionaryLine(row);
        if (line) entries.push(toEntry(line));
      } catch (error) {
        throw new DictionaryError(name, index + 1, (error as SyntaxError).message);
      }
    });
  return entries;
}

function toEntry({ word, count, tag, split }: DictionaryLine): DictionaryEntry {
  if (split || count === 0) return { word, split: split ?? true };
  return tag === undefined ? word : { word, tag };
}

/** The fields of one line, or nothing for a blank one. Throws a `SyntaxError` for a malformed one. */
export function parseDictionaryLine(row: string): DictionaryLine | undefined {
  const line = row.replaceAll("\u200b", " ").trim();
  if (line === "") return undefined;
  const closingQuote = line.startsWith('"') ? line.lastIndexOf('"') : 0;
  const fields = closingQuote > 1 ? [line.slice(1, closingQuote)] : [];
  const quoted = fields.length > 0;
  fields.push(...(line.slice(quoted ? closingQuote + 1 : 0).match(/\S+/g) ?? []));

  const mark = fields.indexOf(SPLIT_MARK, 1);
  if (mark > 0) {
    const word = fields.slice(0, mark).join("");
    const split = fields.slice(mark + 1);
    if (split.length < 2 || split.join("") !== word) {
      throw new SyntaxError(
        `"${SPLIT_MARK}" needs two or more parts after it that spell "${word}".`,
      );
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
    throw new SyntaxError(
      `expected "word [count] [tag]". If all of "${line}" is one word, put it in quotes.`,
    );
  }
  const word = fields.join(" ");
  if (word.length > LONGEST_USER_WORD) {
    throw new SyntaxError(`a word holds at most ${LONGEST_USER_WORD} characters.`);
  }
  return { word, count: count === undefined ? undefined : Number(count), tag };
}

function endsInTag(fields: readonly string[], quoted: boolean): boolean {
  if (fields.length < 2) return false;
  const [previous, last] = fields.slice(-2);
  if (!TAG.test(last)) return false;
  const afterCount = fields.length > 2 && COUNT.test(previous);
  return quoted || afterCount || ENDS_IN_HAN.test(previous) || JIEBA_TAG.test(last);
}
