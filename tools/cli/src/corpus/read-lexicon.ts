import type { LexiconEntry } from "@qieci/stat-features/train";
import { fields, readLines } from "./lines.ts";
import type { TextOptions } from "./text.ts";

/** Traditional, Simplified, [reading], /senses/. */
const CEDICT_ENTRY = /^\S+\s+(\S+)\s+\[.*\]\s+\/.*\/$/;

/** Reads jieba's and THUOCL's `word [count] [tag]` lines, plain lists, or CC-CEDICT. */
export async function readLexicon(path: string, options?: TextOptions): Promise<LexiconEntry[]> {
  return (await readLines(path, options)).flatMap((line): LexiconEntry[] => {
    const headword = CEDICT_ENTRY.exec(line.trim())?.[1];
    if (headword) return [{ word: headword }];
    const [word, ...rest] = fields(line);
    if (!word || word.startsWith("#")) return [];
    const count = /^\d/.test(rest[0] ?? "") ? Number.parseInt(rest.shift() ?? "", 10) : undefined;
    if (rest.length > 1 || !/^[a-z]*$/i.test(rest[0] ?? "")) return [];
    return [{ word, count, tag: rest[0] }];
  });
}
