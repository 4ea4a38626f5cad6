import { NAME_DOT } from "../alphabet.ts";
import { block, CERTAIN, scores, symbols } from "../block.ts";

/** A middle dot lies inside a name (马丁·路德) or stands alone, so its two gaps are decided as one. */
export function fixNameDots(): void {
  for (let at = 1; at < block.size; at++) {
    if (symbols[at] !== NAME_DOT) continue;
    const standsAlone = scores[at] === CERTAIN || scores[at] + scores[at + 1] > 0;
    scores[at] = scores[at + 1] = standsAlone ? CERTAIN : -CERTAIN;
  }
}
