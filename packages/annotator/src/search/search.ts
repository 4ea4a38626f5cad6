import { type Segmenter, wordAt } from "@qieci/segmenter-core";
import type { SearchToken } from "../types.ts";
import type { ListedTokens } from "./listed-tokens.ts";
import { batch, TERM_FIELDS, TermScanner } from "./term-scanner.ts";

export { queryTerms } from "./query-terms.ts";

export function indexTerms(segmenter: Segmenter, tokens: ListedTokens): string[] {
  const scanner = new TermScanner(segmenter, tokens);
  let size = scanner.next();
  // Sized from the first batch, since growing a long array costs more than finding the terms.
  const terms: string[] = new Array(estimate(size / TERM_FIELDS, scanner.progress));
  let count = 0;
  for (; size > 0; size = scanner.next()) count = putTerms(scanner, size, terms, count);
  if (count < terms.length) terms.length = count;
  return terms;
}

const ROOM_TO_SPARE = 1.1;
/** Beyond this length, V8 stores a new array as a hash table. */
const LONGEST_FAST_ARRAY = 30_000_000;

function estimate(terms: number, progress: number): number {
  if (!(progress < 1)) return terms;
  return Math.min(Math.ceil((terms / progress) * ROOM_TO_SPARE), LONGEST_FAST_ARRAY);
}

export function searchTokens(segmenter: Segmenter, tokens: ListedTokens): SearchToken[] {
  const scanner = new TermScanner(segmenter, tokens);
  const result: SearchToken[] = [];
  for (let size = scanner.next(); size > 0; size = scanner.next()) {
    appendBatch(scanner, size, result);
  }
  return result;
}

/** `searchTokens`, holding one batch at a time. */
export function* eachSearchToken(
  segmenter: Segmenter,
  tokens: ListedTokens,
): Generator<SearchToken> {
  const scanner = new TermScanner(segmenter, tokens);
  for (let size = scanner.next(); size > 0; size = scanner.next()) {
    yield* appendBatch(scanner, size, []);
  }
}

/** `indexTerms`, holding one batch at a time. */
export function* eachIndexTerm(segmenter: Segmenter, tokens: ListedTokens): Generator<string> {
  const scanner = new TermScanner(segmenter, tokens);
  for (let size = scanner.next(); size > 0; size = scanner.next()) {
    const terms: string[] = new Array(size / TERM_FIELDS);
    putTerms(scanner, size, terms, 0);
    yield* terms;
  }
}

/** Puts the batch's terms in `terms` from `first` on, and returns their end. */
function putTerms(scanner: TermScanner, size: number, terms: string[], first: number): number {
  let count = first;
  for (let at = 0; at < size; at += TERM_FIELDS) terms[count++] = scanner.term(at);
  return count;
}

function appendBatch(scanner: TermScanner, size: number, result: SearchToken[]): SearchToken[] {
  for (let at = 0; at < size; at += TERM_FIELDS) {
    const start = batch[at];
    const end = batch[at + 1];
    result.push({
      text: wordAt(scanner.text.text, start, end),
      start,
      end,
      term: scanner.term(at),
    });
  }
  return result;
}
