import {
  type Annotator,
  DictionaryError,
  MissingStageError,
  parseDictionary,
} from "@qieci/annotator";
import { ApiError } from "../api-error.ts";
import { type AppContext, defaultModel } from "../bindings.ts";
import { lacking, type ModelStore, type Needs } from "../kv/model-store.ts";
import type { OpenModel } from "../kv/open-model.ts";
import { LIMITS } from "../limits.ts";
import { batchPieces, listPieces } from "./json-pieces.ts";
import type { Calls, Lists, Operation } from "./operations.ts";
import type { ApiRequest } from "./request-schemas.ts";
import { tooManyItems } from "./validate.ts";

/** An annotation is some fifty times its text, so past this many characters it is made in pieces. */
const LONG_INPUT = 20_000;

export async function openModel(
  c: AppContext,
  store: ModelStore,
  operation: Operation,
  { model: name = defaultModel(c.env), words }: ApiRequest,
): Promise<OpenModel> {
  const { stages, optional = [] } = operation;
  const needs: Needs = words ? { stages, optional: [...optional, "segmenter"] } : operation;
  const model = await store.open(c, name, needs);
  const stage = lacking(model.version, needs);
  if (stage) throw new MissingStageError(stage);
  return model;
}

/** The answer's JSON. Any fault in the request is thrown here, before the first piece is made. */
export function answer(
  operation: Operation,
  annotator: Annotator,
  request: ApiRequest,
): string | Iterable<string> {
  const { text = "", texts, words, dictionary } = request;
  const zh = dictionary?.length ? withDictionary(annotator, dictionary) : annotator;
  const calls = (lazily: boolean): Calls => (lazily ? { ...zh, ...zh.lazy } : zh);
  const ofText = (one: string): Lists =>
    operation.ofText(calls(one.length > LONG_INPUT), one, request);
  const isLong = (texts ?? words ?? [text]).reduce((sum, one) => sum + one.length, 0) > LONG_INPUT;
  if (texts) {
    return isLong ? batchPieces(texts, ofText) : JSON.stringify({ results: texts.map(ofText) });
  }
  const lists = words && operation.ofWords ? operation.ofWords(calls(isLong), words) : ofText(text);
  return isLong ? listPieces(lists) : JSON.stringify(lists);
}

function withDictionary(
  zh: Annotator,
  dictionary: NonNullable<ApiRequest["dictionary"]>,
): Annotator {
  try {
    const entries = typeof dictionary === "string" ? parseDictionary(dictionary) : dictionary;
    if (entries.length <= LIMITS.dictionaryEntries) return zh.withDictionary(entries);
  } catch (error) {
    const refused = [TypeError, RangeError, DictionaryError].some((type) => error instanceof type);
    throw refused ? new ApiError("invalid_dictionary", (error as Error).message) : error;
  }
  throw tooManyItems('"dictionary"', LIMITS.dictionaryEntries);
}
