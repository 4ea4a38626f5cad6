import type { AppContext } from "../bindings.ts";
import type { ModelStore } from "../kv/model-store.ts";
import { answer, openModel } from "./answer.ts";
import { answerHeaders } from "./answer-headers.ts";
import { byteStream, chunksOf } from "./byte-stream.ts";
import type { Operation } from "./operations.ts";
import { readRequest } from "./read-request.ts";

export async function serveOne(
  c: AppContext,
  store: ModelStore,
  operation: Operation,
): Promise<Response> {
  const request = await readRequest(c, operation.request);
  const model = await openModel(c, store, operation, request);
  const json = answer(operation, model.annotator, request);
  const body = typeof json === "string" ? json : byteStream(chunksOf(json));
  return new Response(body, { headers: answerHeaders(model, "application/json") });
}
