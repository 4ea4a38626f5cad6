import { printTable, ratioAnd } from "../figures.ts";
import { jieba, loadAnnotator, tfIdf, zh } from "./contenders.ts";
import { speeds, type Work } from "./interleave.ts";
import type { Workloads } from "./workloads.ts";

const INPUTS: Record<keyof Workloads, string> = {
  titles: "short titles",
  posts: "posts",
  links: "posts thick with links and emoji",
  traditional: "Traditional posts",
  oneMegabyte: "1 MB document",
  tenMegabytes: "10 MB document",
};
const KEYWORDS = 20;

/** Times each library call beside jieba's nearest one. */
export async function measureCalls(workloads: Workloads, rounds: number): Promise<void> {
  const cut: Work = (text) => jieba.cut(text, true);
  const tag: Work = (text) => jieba.tag(text, true);
  const calls: [name: string, ours: Work, peerName: string, peer: Work][] = [
    ["cut", zh.cut, "cut", cut],
    ["tokenize", zh.tokenize, "cut", cut],
    ["cutForSearch", zh.cutForSearch, "cutForSearch", (text) => jieba.cutForSearch(text, true)],
    [
      "keywords",
      (text) => zh.keywords(text, { limit: KEYWORDS }),
      "TF-IDF",
      (text) => tfIdf.extractKeywords(jieba, text, KEYWORDS),
    ],
    ["tag", zh.tag, "tag", tag],
    ["entities", zh.entities, "tag", tag],
    ["nounPhrases", zh.nounPhrases, "tag", tag],
    ["annotate", zh.annotate, "tag", tag],
  ];
  const inputs = Object.keys(INPUTS) as (keyof Workloads)[];
  const rows = calls.map(([name, ours, peerName, peer]) => {
    const results = inputs.map((input) =>
      speeds(
        [ours, peer],
        workloads[input],
        input === "tenMegabytes" ? Math.ceil(rounds / 3) : rounds,
      ),
    );
    const [small, large] = results.slice(-2);
    return [
      `\`${name}\``,
      `\`${peerName}\``,
      ...results.map(([qieci, theirs]) => ratioAnd(qieci / theirs, qieci.toFixed(1))),
      `${((10 * small[0]) / large[0]).toFixed(1)}x`,
    ];
  });
  console.log(
    "Speed as a multiple of @node-rs/jieba's (HMM on), then in million characters a second:\n",
  );
  printTable(["Call", "jieba's", ...Object.values(INPUTS), "time for 10 MB / 1 MB"], rows);

  // V8 compiles for what it has seen, so other models could slow the first one down.
  const [ud, small] = await Promise.all(["ud", "small"].map((model) => loadAnnotator({ model })));
  speeds([ud.annotate, small.cut], workloads.posts, 1);
  const ratios = calls.map(([name, ours, , peer]) => {
    const [qieci, theirs] = speeds([ours, peer], workloads.posts, rounds);
    return `\`${name}\` ${(qieci / theirs).toFixed(1)}x`;
  });
  console.log(`On posts, once two more models have run: ${ratios.join(", ")}.\n`);
}
