import { plotSvg, type Series } from "../plot.ts";

/** All in percent. The last point of the curve uses the whole large corpus. */
export interface ChunkingResults {
  wordsOnly: number;
  treebankTags: number;
  goldTags: number;
  withAffixes: number;
  treebankAccuracy: number;
  curve: { share: number; words: number; accuracy: number; f1: number }[];
}

export function chunkingTables(results: ChunkingResults): string {
  const { wordsOnly, treebankTags, goldTags, withAffixes, treebankAccuracy, curve } = results;
  const whole = curve[curve.length - 1];
  const row = (name: string, here: number, paper = "-"): string =>
    `| ${name} | ${here.toFixed(2)} | ${paper} |`;
  return [
    "### Chunking, Tables 3 and 4",
    "",
    "| System | F1 on GSD dev | The paper, on its treebank |",
    "|---|--:|--:|",
    row("BASIC1: words only", wordsOnly, "75.79"),
    row("BASIC2: tags from the treebank's tagger", treebankTags, "78.18"),
    "| CRF with the same tags | not run | 77.30 |",
    row("OURS: tags from the PFR tagger", whole.f1, "81.34"),
    row("The same, with the kernel pruned and affixes added", withAffixes),
    row("Gold tags", goldTags, "91.64"),
    "",
    "| Tagger | Accuracy | The paper |",
    "|---|--:|--:|",
    row("On the treebank", treebankAccuracy, "89.43"),
    row("On PFR", whole.accuracy, "94.87"),
    "",
    "### Chunking, Figures 1 and 2",
    "",
    "| Share of PFR | Words | Tag accuracy on PFR dev | Chunk F1 on GSD dev |",
    "|--:|--:|--:|--:|",
    ...curve.map(
      ({ share, words, accuracy, f1 }) =>
        `| ${share}% | ${words.toLocaleString("en")} | ${accuracy.toFixed(2)} | ${f1.toFixed(2)} |`,
    ),
    "",
  ].join("\n");
}

/** SVG text by file name. */
export function chunkingFigures({
  wordsOnly,
  treebankTags,
  treebankAccuracy,
  curve,
}: ChunkingResults): Record<string, string> {
  const x = { name: "Share of the PFR corpus that trains the tagger (%)", scale: "log" } as const;
  const level = (name: string, value: number): Series => ({
    name,
    kind: "reference",
    points: curve.map(({ share }) => [share, value]),
  });
  return {
    "chunking-corpus-size.svg": plotSvg({
      title: "Chunk F1 against the size of the tagger's corpus",
      x,
      y: { name: "Chunk F1 on GSD dev" },
      series: [
        { name: "PFR tags", kind: "line", points: curve.map(({ share, f1 }) => [share, f1]) },
        level("Tags from GSD's tagger", treebankTags),
        level("Words only", wordsOnly),
      ],
    }),
    "tagging-corpus-size.svg": plotSvg({
      title: "Tag accuracy against the size of the tagger's corpus",
      x,
      y: { name: "Tag accuracy (%)" },
      series: [
        {
          name: "PFR tagger on PFR dev",
          kind: "line",
          points: curve.map(({ share, accuracy }) => [share, accuracy]),
        },
        level("GSD's tagger on GSD dev", treebankAccuracy),
      ],
    }),
  };
}
