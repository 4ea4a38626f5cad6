import {
  CHUNK_MEANINGS,
  describeTag,
  ENTITY_MEANINGS,
  KIND_MEANINGS,
  type TaggedToken,
  type Token,
  type TypedSpan,
} from "@qieci/annotator";
import { element } from "./dom.ts";

/** As much of an annotation as the model's stages give. */
export interface Drawable {
  tokens: (Token & Partial<TaggedToken>)[];
  chunks?: TypedSpan[];
  entities?: TypedSpan[];
}

export const MOST_TOKENS = 2000;

const MEANINGS: Record<string, string | undefined> = { ...CHUNK_MEANINGS, ...ENTITY_MEANINGS };

export function drawTokens({ tokens, chunks = [], entities = [] }: Drawable): HTMLElement[] {
  const drawn: HTMLElement[] = [];
  for (const [index, token] of tokens.slice(0, MOST_TOKENS).entries()) {
    const chunk = covering(chunks, token);
    const node = drawToken(token, chunk, covering(entities, token));
    node.tabIndex = index === 0 ? 0 : -1;
    if (!chunk) drawn.push(node);
    else if (chunk.start < token.start) drawn.at(-1)?.append(node);
    else drawn.push(element("span", { class: "chunk", "data-type": chunk.type }, node));
  }
  return drawn;
}

export function drawLegend({ entities = [] }: Drawable): HTMLElement[] {
  const types = new Set(entities.map(({ type }) => type));
  return [...types].sort().map((type) => element("li", { "data-type": type }, explained(type)));
}

function drawToken(
  token: Drawable["tokens"][number],
  chunk?: TypedSpan,
  entity?: TypedSpan,
): HTMLElement {
  const meanings = [
    token.tag && `${explained(token.tag, describeTag(token.tag))} (${token.pos})`,
    (token.kind !== "word" || !token.tag) && explained(token.kind, KIND_MEANINGS[token.kind]),
    chunk && explained(chunk.type),
    entity && explained(entity.type),
  ];
  const node = element(
    "span",
    { class: "token", "data-meaning": meanings.filter(Boolean).join("\n") },
    element("span", { class: "word" }, token.text),
    element("span", { class: "tag" }, token.tag ?? ""),
  );
  if (entity) {
    node.dataset.type = entity.type;
    node.classList.toggle("opens-entity", entity.start === token.start);
    node.classList.toggle("closes-entity", entity.end === token.end);
  }
  return node;
}

function explained(name: string, meaning: string | undefined = MEANINGS[name]): string {
  return meaning ? `${name} · ${meaning}` : name;
}

function covering(spans: TypedSpan[], token: Token): TypedSpan | undefined {
  const span = spans.find(({ end }) => end >= token.end);
  return span && span.start <= token.start ? span : undefined;
}
