import type { Tokens } from "../pipeline/tokens.ts";

// A match that fails stops at the next opening mark or at a bound, so any text is read in linear time.
const ATTRIBUTES = `(?:\\s(?:[^<>"'\\x80-\\uffff]|"[^"<]*"|'[^'<]*'){0,512})?`;
/** The `<String>` of `List<String>` is no tag. */
const TAG = `(?!(?<=\\w)<[A-Z][a-z])</?[a-zA-Z][\\w:-]{0,40}${ATTRIBUTES}/?>`;
const HIDDEN = "<!--(?:(?!<!--|-->)[^]){0,65536}-->|<[!?][a-zA-Z][^<>]{0,512}>";
const ENTITY = "&(?:[a-zA-Z]{2,8}\\d{0,2}|#\\d{1,7}|#[xX][\\da-fA-F]{1,6});";
const LINK_TARGET =
  "\\]\\((?=[^()\\s]{0,64}[a-zA-Z#/.])[^()\\n]{1,2048}(?:\\([^()\\n]{0,256}\\)[^()\\n]{0,256})?\\)";
const LINK_DEFINITION = "\\]:(?<=^\\[[^\\]\\n]{1,64}\\]:) *[!-~]*[./][!-~]*$";
const FENCE = "```+[\\w+#-]{0,20}$";
const MARKUP = [
  element("script"),
  element("style"),
  TAG,
  HIDDEN,
  ENTITY,
  LINK_TARGET,
  LINK_DEFINITION,
  FENCE,
].join("|");
const CODE = ["``[^\\n]{1,512}?``", "`[^`\\n]{1,512}`", element("code")].join("|");

const ANY_MARKUP = new RegExp(MARKUP, "gm");
const MARKUP_OR_CODE = new RegExp(`${FENCE}|${CODE}|${MARKUP}`, "ym");

function element(name: string): string {
  return `<${name}(?=[\\s>])[^<]*(?:<(?!/?${name})[^<]*){0,4096}</${name}>`;
}

/**
 * Marks with 1 each token that is Markdown or HTML and not the text itself: tags, comments, scripts,
 * entities and link targets. It returns nothing for a text that has none.
 */
export function markMarkup({ text, count, starts, ends }: Tokens): Uint8Array | undefined {
  // `matchAll` copies its pattern, which takes longer than reading a post.
  if (text.search(ANY_MARKUP) < 0) return undefined;
  const marks = new Uint8Array(count);
  let token = 0;
  for (const { index, 0: markup } of text.matchAll(ANY_MARKUP)) {
    while (token < count && ends[token] <= index) token++;
    while (token < count && starts[token] < index + markup.length) marks[token++] = 1;
  }
  return marks;
}

/** The last token of the markup or inline code that starts at the token `index`, or else `index`. */
export function lastOfMarkup({ text, count, starts }: Tokens, index: number): number {
  MARKUP_OR_CODE.lastIndex = starts[index];
  if (!MARKUP_OR_CODE.test(text)) return index;
  let last = index;
  while (last + 1 < count && starts[last + 1] < MARKUP_OR_CODE.lastIndex) last++;
  return last;
}
