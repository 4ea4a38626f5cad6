import { ApiError, toApiError } from "../api-error.ts";
import type { AppContext } from "../bindings.ts";
import type { ModelStore } from "../kv/model-store.ts";
import type { OpenModel } from "../kv/open-model.ts";
import { LIMITS } from "../limits.ts";
import { answer, openModel } from "./answer.ts";
import { answerHeaders } from "./answer-headers.ts";
import { byteStream, chunksOf } from "./byte-stream.ts";
import { type Line, LineSplitter } from "./line-splitter.ts";
import type { Operation } from "./operations.ts";
import { decode } from "./read-body.ts";
import { withQuery } from "./read-request.ts";
import { parseJson, validate } from "./validate.ts";

export const NDJSON = "application/x-ndjson";

/** Answers each line that is not blank with one line, all from one version of one model. */
export async function serveStream(
  c: AppContext,
  store: ModelStore,
  operation: Operation,
): Promise<Response> {
  const query = validate(operation.request, withQuery(c, { text: "" }));
  const model = await openModel(c, store, operation, query);

  function* answerLines(lines: Iterable<Line>): Generator<string> {
    for (const line of lines) {
      const json = answerLine(c, operation, model, line);
      if (json === undefined) continue;
      yield* typeof json === "string" ? [json] : json;
      yield "\n";
    }
  }

  async function* answerBody(): AsyncGenerator<string> {
    const splitter = new LineSplitter(LIMITS.bodyBytes);
    for await (const chunk of c.req.raw.body ?? []) {
      yield* chunksOf(answerLines(splitter.push(chunk)));
    }
    yield* chunksOf(answerLines([splitter.take()]));
  }

  return new Response(byteStream(answerBody()), { headers: answerHeaders(model, NDJSON) });
}

function answerLine(
  c: AppContext,
  operation: Operation,
  model: OpenModel,
  { number, bytes }: Line,
): string | Iterable<string> | undefined {
  try {
    if (!bytes) {
      throw new ApiError("body_too_large", `The line is over ${LIMITS.bodyBytes} bytes.`);
    }
    const json = decode(bytes).trim();
    if (json === "") return undefined;
    const request = validate(operation.request, withQuery(c, parseJson(json)));
    if (request.model === undefined || request.model === model.name) {
      return answer(operation, model.annotator, request);
    }
    throw new ApiError(
      "invalid_request",
      `This stream uses "${model.name}". Choose a stream's model with ?model=${request.model}.`,
    );
  } catch (error) {
    const { code, message } = toApiError(error);
    return JSON.stringify({ error: { code, message, line: number } });
  }
}
