import type { Folding } from "@qieci/model-format";

/** `text.slice(start, end)` with case, width and script folded. */
export function foldedSlice(folding: Folding, text: string, start: number, end: number): string {
  // Most words are this short, and making one is as quick as slicing it.
  const first = folding[text.charCodeAt(start)];
  if (end - start === 1) return String.fromCharCode(first);
  if (end - start === 2) return String.fromCharCode(first, folding[text.charCodeAt(start + 1)]);
  let at = start;
  while (at < end && folding[text.charCodeAt(at)] === text.charCodeAt(at)) at++;
  let folded = text.slice(start, at);
  for (; at < end; at++) folded += String.fromCharCode(folding[text.charCodeAt(at)]);
  return folded;
}
