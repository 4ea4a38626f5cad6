import type { Lists } from "./operations.ts";

const ITEMS_A_PIECE = 1000;

/** `JSON.stringify` of an object of lists, in pieces. */
export function* listPieces(lists: Lists): Generator<string> {
  let opening = "{";
  for (const [field, list] of Object.entries(lists)) {
    yield `${opening}${JSON.stringify(field)}:[`;
    opening = "],";
    let separator = "";
    for (const items of groups(list)) {
      yield separator + JSON.stringify(items).slice(1, -1);
      separator = ",";
    }
  }
  yield "]}";
}

/** `JSON.stringify({ results })` in pieces, making each result only when its turn comes. */
export function* batchPieces(texts: string[], ofText: (text: string) => Lists): Generator<string> {
  yield '{"results":[';
  for (const [index, text] of texts.entries()) {
    if (index > 0) yield ",";
    yield* listPieces(ofText(text));
  }
  yield "]}";
}

function* groups<Item>(list: Iterable<Item>): Generator<Item[]> {
  let group: Item[] = [];
  for (const item of list) {
    if (group.push(item) < ITEMS_A_PIECE) continue;
    yield group;
    group = [];
  }
  if (group.length > 0) yield group;
}
