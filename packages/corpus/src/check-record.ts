import { entityType } from "./entity-types.ts";
import { InputError } from "./input-error.ts";
import { fields } from "./lines.ts";
import { type LabelledSpan, type LabelledText, type RecordToken, trimSpans } from "./record.ts";
import type { DependencyTree } from "./sentence.ts";

type Fail = (reason: string) => never;
type Fields = Record<string, unknown>;

/** A token, chunk or entity with its place in the text, and what to call it in a message. */
interface Placed {
  start: number;
  end: number;
  item: Fields;
  name: string;
}

const LONGEST_QUOTE = 20;

/** Checks records that a program made, and gives them without their other fields. */
export function checkRecords(values: readonly unknown[]): LabelledText[] {
  return values.flatMap(
    (value, index) =>
      checkRecord(value, (reason) => {
        throw new InputError(`Record ${index + 1}: ${reason}`);
      }) ?? [],
  );
}

/** Gives a record with its layers in order and no other fields, or nothing if its text is blank. */
export function checkRecord(value: unknown, fail: Fail): LabelledText | undefined {
  const given: Fields = Object(value);
  const { text, chunks, entities, entityTypes, tree } = given;
  if (typeof text !== "string") return fail('expected an object with a "text" string');
  const tokens = given.tokens ?? given.words;
  const isBlank = fields(text).length === 0;
  // Labels on a blank text show that the text was lost, so those are checked as any others are.
  if (isBlank && ![tokens, entities].some((list) => Array.isArray(list) && list.length > 0))
    return undefined;
  const record: LabelledText = { text };
  if (tokens != null) record.tokens = checkTokens(text, tokens, fail);
  if (chunks != null) {
    if (!record.tokens) fail('"chunks" are runs of words, so the record needs "tokens" too');
    record.chunks = checkSpans(text, chunks, "chunk", fail);
  }
  if (entities != null) {
    const spans = checkSpans(text, entities, "entity", fail);
    record.entities = spans.map((span) => ({ ...span, type: entityType(span.type) }));
  }
  if (entityTypes != null) {
    if (!Array.isArray(entityTypes) || !entityTypes.every(isName)) {
      fail('"entityTypes" must be a list of names, such as ["PER", "DRUG"]');
    }
    // A type that the record has is one that it marks, whether or not the list was brought up to date.
    const marked = [...entityTypes, ...(record.entities ?? []).map(({ type }) => type)];
    record.entityTypes = [...new Set(marked.map(entityType))];
  }
  if (isTreeOf(record.tokens, tree)) record.tree = tree;
  return isBlank ? undefined : record;
}

function checkTokens(text: string, list: unknown, fail: Fail): RecordToken[] {
  const placed = place(text, list, "token", fail);
  let covered = 0;
  for (const { start, end } of [...placed, { start: text.length, end: text.length }]) {
    const [missed] = start > covered ? fields(text.slice(covered, start)) : [];
    if (missed)
      fail(`no token covers ${quote(missed)}, at offset ${text.indexOf(missed, covered)}`);
    covered = end;
  }
  const isTagged = placed.some(({ item }) => item.tag != null);
  return placed.map(({ start, end, item: { tag }, name }) => {
    if (!isTagged) return { start, end };
    if (tag == null) fail(`${name} has no "tag". Tag all of a record's tokens, or none`);
    if (!isName(tag) || fields(tag).length > 1) return fail(`${name} needs a "tag" of one word`);
    return { start, end, tag: tag.trim() };
  });
}

function checkSpans(text: string, list: unknown, what: string, fail: Fail): LabelledSpan[] {
  return place(text, list, what, fail).map(({ start, end, item: { type }, name }) =>
    isName(type) ? { start, end, type: type.trim() } : fail(`${name} has no "type"`),
  );
}

/** Finds each item by its offsets, or by its text if it has none. */
function place(text: string, list: unknown, what: string, fail: Fail): Placed[] {
  if (!Array.isArray(list)) return fail(`expected a list of each ${what}, in square brackets`);
  let cursor = 0;
  const found = list.map((each, at): Placed => {
    const item: Fields = typeof each === "string" ? { text: each } : Object(each);
    const name = `${what} ${at + 1}`;
    const { start, end } =
      item.start === undefined && item.end === undefined && typeof item.text === "string"
        ? findText(text, item.text, what === "token" ? cursor : undefined, name, fail)
        : checkOffsets(text, item, name, fail);
    cursor = end;
    return { start, end, item, name };
  });
  const placed = trimSpans(text, found).sort((a, b) => a.start - b.start);
  placed.forEach((span, at) => {
    const before = placed[at - 1];
    if (!before || before.end <= span.start) return;
    const [first, second] = [before, span].map(
      ({ name, start, end }) => `${name}, ${quote(text.slice(start, end))},`,
    );
    fail(`${first} and ${second} overlap`);
  });
  return placed;
}

/** A token is the next after `cursor`. Any other span has no such anchor, so it must be the only one. */
function findText(
  text: string,
  part: string,
  cursor: number | undefined,
  name: string,
  fail: Fail,
): { start: number; end: number } {
  const start = text.indexOf(part, cursor);
  if (start < 0) {
    fail(`${name}, ${quote(part)}, is not in the text${cursor ? " after the one before it" : ""}`);
  }
  if (cursor === undefined && text.includes(part, start + 1)) {
    fail(`${name}, ${quote(part)}, is in the text more than once. Give its "start" and "end"`);
  }
  return { start, end: start + part.length };
}

function checkOffsets(
  text: string,
  item: Fields,
  name: string,
  fail: Fail,
): { start: number; end: number } {
  const { start, end } = item as { start: number; end: number };
  if (!Number.isInteger(start) || !Number.isInteger(end)) {
    fail(`${name} needs whole numbers as its "start" and "end", or only its "text"`);
  }
  const range = `${name}, ${start} to ${end},`;
  if (end <= start) fail(`${range} is empty. Its "end" is the offset after its last character`);
  if (start < 0 || end > text.length)
    fail(`${range} is outside the text, which ends at ${text.length}`);
  const covered = text.slice(start, end);
  if (typeof item.text === "string" && item.text !== covered) {
    fail(`${range} covers ${quote(covered)}, but its "text" is ${quote(item.text)}`);
  }
  if ([start, end].some((at) => (text.codePointAt(at - 1) ?? 0) > 0xffff)) {
    fail(`${range} cuts a character in half. Offsets count UTF-16 units, and an emoji takes two`);
  }
  return { start, end };
}

function isName(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "" && !/\p{Cc}/u.test(value);
}

/** A user's own field of this name is no tree of ours, and is dropped like any other. */
function isTreeOf(tokens: RecordToken[] | undefined, tree: unknown): tree is DependencyTree {
  const { upos, heads, relations }: Fields = Object(tree);
  return [upos, heads, relations].every((it) => Array.isArray(it) && it.length === tokens?.length);
}

function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
