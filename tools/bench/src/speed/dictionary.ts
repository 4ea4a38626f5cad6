import { dict } from "@node-rs/jieba/dict.js";
import { sample } from "@qieci/bagging/train";
import { seededRandom } from "@qieci/core/train";
import { milliseconds, printTable } from "../figures.ts";
import { jieba, zh } from "./contenders.ts";
import { speeds } from "./interleave.ts";
import type { Workloads } from "./workloads.ts";

const ENTRIES = 100_000;

/** What a large dictionary costs. The cost grows with the share of tokens that it matches. */
export async function measureDictionary(
  { posts, oneMegabyte }: Workloads,
  rounds: number,
): Promise<void> {
  const lines = new TextDecoder()
    .decode(dict)
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  const drawn = (from: string[][]): string[] =>
    sample(from, seededRandom(1), ENTRIES / from.length).map(([word]) => word);
  const dictionaries = {
    "terms (three or more characters)": drawn(lines.filter(([word]) => word.length > 2)),
    "words of any length": drawn(lines),
  };
  const rows = Object.entries(dictionaries).map(([name, words]) => {
    const start = performance.now();
    const own = zh.withDictionary(words);
    const build = performance.now() - start;
    const tokens = posts.flatMap((post) => own.tokenize(post));
    const matched = tokens.filter(({ kind }) => kind === "user").length / tokens.length;
    const results = [posts, oneMegabyte].map((texts) =>
      speeds([(text) => jieba.cut(text, true), zh.cut, own.cut], texts, rounds),
    );
    const [[, plain, withWords]] = results;
    const ratios = results.map(([theirs, , ours]) => `${(ours / theirs).toFixed(1)}x`);
    return [name, milliseconds(build), percent(matched), percent(plain / withWords - 1), ...ratios];
  });
  printTable(
    [
      "100,000 user words drawn from jieba's lexicon",
      "Build",
      "Tokens matched",
      "More time in `cut`",
      "Against jieba with none: posts",
      "1 MB",
    ],
    rows,
  );
}

const percent = (share: number): string => `${(share * 100).toFixed(0)}%`;
