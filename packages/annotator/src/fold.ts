import type { Folding } from "@qieci/model-format";

/** `text.slice(start, end)` with case, width and script folded. */
export function foldedSlice(folding: Folding, text: string, start: number, end: number): string {
  let at = start;
  while (at < end && folding[text.charCodeAt(at)] === text.charCodeAt(at)) at++;
  let folded = text.slice(start, at);
  for (; at < end; at++) folded += String.fromCharCode(folding[text.charCodeAt(at)]);
  return folded;
}
