import { InputError } from "../input-error.ts";
import { conll2000 } from "./conll2000.ts";
import { conllu } from "./conllu.ts";
import { CORPUS_FORMATS, type CorpusFormat, type CorpusFormatName } from "./format.ts";
import { readLines, rejecter } from "./lines.ts";
import { penn } from "./penn.ts";
import { pfr } from "./pfr.ts";
import type { Sentence } from "./sentence.ts";
import { displayName, type TextOptions } from "./text.ts";
import { words } from "./words.ts";

const FORMATS: Record<CorpusFormatName, CorpusFormat> = { conllu, penn, conll2000, pfr, words };
const SAMPLE_LINES = 200;

export interface CorpusOptions extends TextOptions {
  /** Recognised from the content by default. */
  corpusFormat?: CorpusFormatName;
}

export function parseCorpus(
  lines: readonly string[],
  path: string,
  formatName?: CorpusFormatName,
): Sentence[] {
  const sample = lines
    .map((line) => line.trim())
    .filter((line) => line !== "")
    .slice(0, SAMPLE_LINES);
  const name = formatName ?? CORPUS_FORMATS.find((each) => FORMATS[each].recognises(sample));
  if (!name) {
    throw new InputError(
      `${displayName(path)}: looks like raw text. A corpus needs white space between its words; if this has it, name its format with --corpus-format.`,
    );
  }
  const sentences = FORMATS[name].parse(lines, rejecter(path));
  if (sentences.length === 0) throw new InputError(`${displayName(path)}: holds no sentences`);
  return sentences;
}

export async function readCorpus(path: string, options: CorpusOptions = {}): Promise<Sentence[]> {
  return parseCorpus(await readLines(path, options), path, options.corpusFormat);
}
