import MiniSearch from "minisearch";

export interface SearchTokenizer {
  index(text: string): string[];
  query(text: string): string[];
}

export interface SearchScore {
  queries: number;
  /** Pairs of a query and a sentence that holds it as a gold word. */
  answers: number;
  misses: number;
  /** The percentage of all results that are answers. */
  precision: number;
}

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** Indexes each sentence in MiniSearch, and asks for each gold word of two or more characters. */
export function measureSearch(
  sentences: readonly string[][],
  tokenizer: SearchTokenizer,
): SearchScore {
  const index = new MiniSearch({
    fields: ["text"],
    tokenize: tokenizer.index,
    searchOptions: { tokenize: tokenizer.query, combineWith: "AND" },
  });
  const answersByWord = new Map<string, Set<number>>();
  sentences.forEach((words, id) => {
    index.add({ id, text: rawText(words) });
    for (const word of words.filter((word) => [...word].length > 1 && LETTER_OR_DIGIT.test(word))) {
      answersByWord.set(word, (answersByWord.get(word) ?? new Set<number>()).add(id));
    }
  });
  let answers = 0;
  let results = 0;
  let hits = 0;
  for (const [word, ids] of answersByWord) {
    const found = index.search(word);
    answers += ids.size;
    results += found.length;
    hits += found.filter(({ id }) => ids.has(id)).length;
  }
  return {
    queries: answersByWord.size,
    answers,
    misses: answers - hits,
    precision: (100 * hits) / results,
  };
}

/** Puts back the space between Latin words that segmenting a corpus hides. */
function rawText(words: readonly string[]): string {
  return words.join(" ").replace(/(?<![A-Za-z\d]) | (?![A-Za-z\d])/g, "");
}
