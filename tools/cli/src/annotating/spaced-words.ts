import { transcode } from "node:buffer";
import type { Annotator } from "@qieci/annotator";
import type { WordSpans } from "@qieci/model-format";
import { splitRun } from "../corpus/lines.ts";
import type { Batch } from "./job.ts";

const SPACE = 0x20;
const LINE_FEED = 0x0a;
/** Copying this many units of every word, whatever its length, saves a branch that often misses. */
const STRIDE = 4;

/**
 * Gives the bytes of `cut(line).join(" ")` for each line of a run, without making a string for any
 * word. What is copied past a word's end is overwritten by what follows it:
 *
 *   input    我 们 喜 欢 音 乐
 *   output   我 们 喜 欢            first word, four units
 *            我 们 ␣  喜 欢 音 乐    its space, then the second word
 */
export function spacedWords({ spans }: Annotator): (batch: Batch) => Uint8Array {
  let input = new Uint16Array(0);
  let output = new Uint16Array(0);
  return ({ run }) => {
    if (input.length < run.length + STRIDE) {
      input = new Uint16Array(2 * run.length + STRIDE);
      output = new Uint16Array(2 * input.length);
    }
    Buffer.from(input.buffer).write(run, "utf16le");
    let lineStart = 0;
    let written = 0;
    for (const line of splitRun(run)) {
      const words = spans(line);
      written = copyWords(input, lineStart, words, output, written);
      lineStart += line.length + 1;
      // A piece of a line keeps its last space, for the piece that follows.
      if (lineStart > run.length) break;
      if (words.count > 0) written--;
      output[written++] = LINE_FEED;
    }
    return transcode(new Uint8Array(output.buffer, 0, 2 * written), "utf16le", "utf8");
  };
}

/** Writes a space after each word, and gives the new length of the output. */
function copyWords(
  input: Uint16Array,
  lineStart: number,
  { count, starts, ends }: WordSpans,
  output: Uint16Array,
  written: number,
): number {
  let to = written;
  for (let word = 0; word < count; word++) {
    const from = lineStart + starts[word];
    const length = ends[word] - starts[word];
    output[to] = input[from];
    output[to + 1] = input[from + 1];
    output[to + 2] = input[from + 2];
    output[to + 3] = input[from + 3];
    for (let unit = STRIDE; unit < length; unit++) output[to + unit] = input[from + unit];
    output[to + length] = SPACE;
    to += length + 1;
  }
  return to;
}
