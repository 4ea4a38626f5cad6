import type { LazyAnnotation, TaggedToken, TypedSpan } from "@qieci/annotator";
import { covering } from "./covering.ts";
import { PIECE_PARTS } from "./piece-parts.ts";

/** `李明/nr 来/v 了/u` */
export function taggedWords(tokens: readonly TaggedToken[]): string {
  return tokens.map(({ text, tag }) => `${text}/${tag}`).join(" ");
}

/** `PER:李明` */
export function typedName({ type, text }: TypedSpan): string {
  return `${type}:${text.replaceAll("\t", " ")}`;
}

/** `[NP 李明/nr] [VP 来/v 了/u]`, then a tab before each entity, in pieces. */
export function* bracketed(
  layers: Pick<LazyAnnotation, "tokens" | "chunks" | "entities">,
): Generator<string> {
  const chunkAt = covering(layers.chunks);
  let parts: string[] = [];
  let space = "";
  for (const { text, tag, start, end } of layers.tokens) {
    const chunk = chunkAt(start);
    parts.push(space);
    if (chunk?.start === start) parts.push("[", chunk.type, " ");
    parts.push(text, "/", tag);
    if (chunk?.end === end) parts.push("]");
    space = " ";
    if (parts.length < PIECE_PARTS) continue;
    yield parts.join("");
    parts = [];
  }
  for (const entity of layers.entities) parts.push("\t", typedName(entity));
  yield parts.join("");
}
