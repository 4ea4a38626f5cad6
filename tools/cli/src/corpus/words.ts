import type { CorpusFormat } from "./format.ts";
import { fields } from "./lines.ts";

/** A sentence a line, with white space between its words. */
export const words: CorpusFormat = {
  recognises: () => true,
  parse: (lines) =>
    lines.map((line) => ({ words: fields(line) })).filter(({ words }) => words.length > 0),
};
