import type { LazyAnnotation, Span, TaggedToken, TypedSpan } from "@qieci/annotator";
import { splitAtWhiteSpace, WHITE_SPACE } from "@qieci/core";
import { covering } from "./covering.ts";
import { PIECE_PARTS } from "./piece-parts.ts";

const ANY_SPACE = new RegExp(`[${WHITE_SPACE}]`);

type Layers = Partial<Omit<LazyAnnotation, "tokens">> & {
  tokens: Iterable<Span & Partial<TaggedToken>>;
};

/**
 * One input line as CoNLL-U, in pieces. Each `sent_id` is the line's number and the sentence's place
 * in it. The format has no column for chunks or entities, so they go in MISC as B- and I- labels.
 */
export function* conlluPieces(line: string, number: number, layers: Layers): Generator<string> {
  const whole = { text: line, start: 0, end: line.length };
  const sentenceAt = covering(layers.sentences ?? []);
  const chunkAt = covering(layers.chunks ?? []);
  const entityAt = covering(layers.entities ?? []);
  const tokens = layers.tokens[Symbol.iterator]();
  let parts: string[] = [];
  let sentence: Span | undefined;
  let sentences = 0;
  let id = 0;
  for (let next = tokens.next(); !next.done; ) {
    const { text, start, end, pos = "_", tag = "_" } = next.value;
    next = tokens.next();
    const holder = sentenceAt(start) ?? whole;
    if (holder !== sentence) {
      if (sentence) parts.push("\n");
      sentence = holder;
      parts.push(`# sent_id = ${number}-${++sentences}\n`);
      parts.push("# text = ", plainSpaces(sentence.text), "\n");
      id = 0;
    }
    parts.push(`${++id}\t`, plainSpaces(text), "\t_\t", pos, "\t", tag, "\t_\t_\t_\t_\t");
    const beforeMisc = parts.length;
    addLabel(parts, "Chunk", chunkAt(start), start);
    addLabel(parts, "NER", entityAt(start), start);
    if (next.value?.start === end) parts.push("SpaceAfter=No", "|");
    // The line's end takes the place of the last bar.
    if (parts.length > beforeMisc) parts[parts.length - 1] = "\n";
    else parts.push("_\n");
    if (parts.length < PIECE_PARTS) continue;
    yield parts.join("");
    parts = [];
  }
  if (sentence) yield `${parts.join("")}\n`;
}

function addLabel(parts: string[], name: string, span: TypedSpan | undefined, start: number): void {
  if (span) parts.push(name, span.start === start ? "=B-" : "=I-", span.type, "|");
}

function plainSpaces(text: string): string {
  return ANY_SPACE.test(text) ? splitAtWhiteSpace(text).join(" ") : text;
}
