import { seededRandom } from "@qieci/core/train";
import type { StageInputs } from "./stage-inputs.ts";

/**
 * Lines drawn evenly from all of the background text, with about this many characters in all, or nothing
 * if there is no such text. A few very long lines may give an empty sample.
 */
export async function sampleBackground(
  { background, seed }: Pick<StageInputs, "background" | "seed">,
  wanted: number,
): Promise<string[] | undefined> {
  let characters = 0;
  for await (const line of background()) characters += line.length;
  if (characters === 0) return undefined;
  const random = seededRandom(seed);
  const sample: string[] = [];
  for await (const line of background()) {
    // A slice would keep alive all the text that was read with it.
    if (random() * characters < wanted) sample.push(structuredClone(line));
  }
  return sample;
}
