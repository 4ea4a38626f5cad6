import { Converter } from "opencc-js/cn2t";

export const MEGABYTE = 1_000_000;
const TITLE_LENGTH = 12;
const POST_LENGTH = 140;
/** Enough that a pass outlasts the timer's noise and the caches of recent words. */
const PASS_BYTES = MEGABYTE;

export interface Workloads {
  titles: string[];
  posts: string[];
  links: string[];
  traditional: string[];
  oneMegabyte: string[];
  tenMegabytes: string[];
}

/** Shapes one text into each kind of input. It is repeated where it is too short. */
export function makeWorkloads(lines: readonly string[]): Workloads {
  const sample = repeated(lines, PASS_BYTES);
  const posts = regroup(sample, POST_LENGTH);
  const clauses = sample.flatMap((line) => line.split(/[，。！？；]/));
  const decorate = (clause: string, at: number): string =>
    clause +
    [` https://t.cn/A6${at.toString(36)}x `, "😂👍🏽", `@user_${at} `, "[捂脸]", "#今日话题#"][
      at % 5
    ];
  const workloads: Workloads = {
    titles: regroup(clauses, TITLE_LENGTH / 2),
    posts,
    links: regroup(clauses.map(decorate), POST_LENGTH),
    traditional: posts.map(Converter({ from: "cn", to: "tw" })),
    oneMegabyte: [sample.join("\n")],
    tenMegabytes: [repeated(lines, 10 * MEGABYTE).join("\n")],
  };
  // Strings built by joining are trees until first read. Text from a file or a request is flat.
  return structuredClone(workloads);
}

export function repeated(lines: readonly string[], bytes: number): string[] {
  const taken: string[] = [];
  for (let size = 0; size < bytes; size += Buffer.byteLength(taken[taken.length - 1]) + 1) {
    taken.push(lines[taken.length % lines.length]);
  }
  return taken;
}

/** Joins pieces until each text has at least `length` characters. */
function regroup(pieces: readonly string[], length: number): string[] {
  const texts = [""];
  for (const piece of pieces) {
    if (texts[texts.length - 1].length >= length) texts.push("");
    texts[texts.length - 1] += piece;
  }
  return texts;
}
