import { EXTEND, PICTOGRAPH, REGIONAL_INDICATOR } from "../alphabet.ts";
import { classAt, matchEnd, nextCodePoint, runEnd } from "./characters.ts";

const JOINER = 0x200d;
/** Straight after a Latin word, letters in brackets are more likely an index. */
const EMOTICON =
  /\[[\u4e00-\u9fff]{1,5}[a-z]{0,4}\]|(?<![\w)])\[[a-z]{2,10}[\u4e00-\u9fff]{0,3}\]/iy;

/** Weibo's own rule: a handle runs to a space, a colon, the next handle or a repost mark. */
const CLOSED_HANDLE = /[\w\u3400-\u9fff·-]{1,30}(?=[ \u00a0\u3000:：@＠]|\/\/)/y;
/** People often type straight on after a handle. A long run is then more likely a sentence. */
const OPEN_HANDLE = /\w[\w-]{0,38}(?![\w-])|[\w\u3400-\u9fff·-]{1,10}(?![\w\u3400-\u9fff])/y;

/** The end of the bracketed emoticon, such as [捂脸], at `start`, or 0. */
export function emoticonEnd(text: string, start: number): number {
  return matchEnd(EMOTICON, text, start);
}

/** The end of the mention whose @ is at `start`, or 0. */
export function mentionEnd(text: string, start: number): number {
  return matchEnd(CLOSED_HANDLE, text, start + 1) || matchEnd(OPEN_HANDLE, text, start + 1);
}

/** The end of the flag, or the pictograph with its modifiers and all joined to it, at `start`. */
export function emojiEnd(table: Uint16Array, text: string, start: number): number {
  let end = nextCodePoint(text, start);
  if (classAt(table, text, start) === REGIONAL_INDICATOR) {
    return classAt(table, text, end) === REGIONAL_INDICATOR ? end + 2 : end;
  }
  for (;;) {
    end = runEnd(table, text, end, EXTEND);
    if (text.charCodeAt(end - 1) !== JOINER || classAt(table, text, end) !== PICTOGRAPH) return end;
    end = nextCodePoint(text, end);
  }
}
