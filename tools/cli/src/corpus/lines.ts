import { InputError } from "../input-error.ts";
import { displayName, readText, type TextOptions } from "./text.ts";

/** The most UTF-16 units in a line, which has to be held in memory whole. */
export const LONGEST_LINE = 32_000_000;

/** Streams a file as runs of whole lines, each ending in LF, as soon as they have been read. */
export async function* readLineRuns(path: string, options?: TextOptions): AsyncGenerator<string> {
  let unfinished = "";
  for await (const text of readText(path, options)) {
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0) {
      yield unfinished + text.slice(0, end);
      unfinished = "";
    }
    unfinished += text.slice(end);
    if (unfinished.length > LONGEST_LINE) {
      throw new InputError(
        `${displayName(path)}: a line has over ${LONGEST_LINE.toLocaleString("en")} characters. Break it into shorter lines.`,
      );
    }
  }
  if (unfinished !== "") yield `${unfinished}\n`;
}

export function splitRun(run: string): string[] {
  return run.slice(0, -1).split("\n");
}

/** Streams the lines of each file in turn. */
export async function* streamLines(
  paths: readonly string[],
  options?: TextOptions,
): AsyncGenerator<string> {
  for (const path of paths) {
    for await (const run of readLineRuns(path, options)) yield* splitRun(run);
  }
}

export async function readLines(path: string, options?: TextOptions): Promise<string[]> {
  const runs: string[][] = [];
  for await (const run of readLineRuns(path, options)) runs.push(splitRun(run));
  return runs.flat();
}

/** Splits at any white space, the ideographic space and a stray byte-order mark among it. */
export function fields(line: string): string[] {
  return line.match(/[^\s\u200b]+/g) ?? [];
}

/** Throws an error that names the file and the line at `index`, which counts from 0. */
export type Reject = (index: number, reason: string) => never;

export function rejecter(path: string): Reject {
  return (index, reason) => {
    throw new InputError(`${displayName(path)}:${index + 1}: ${reason}`);
  };
}
