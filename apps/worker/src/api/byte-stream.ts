import { logUnexpected } from "../log.ts";

const CHUNK_LENGTH = 32_768;

/** Joins small pieces, since each chunk of a response has a fixed cost. */
export function* chunksOf(pieces: Iterable<string>): Generator<string> {
  let chunk = "";
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  if (chunk) yield chunk;
}

/** Takes a chunk only when the client has room for it, so a slow reader holds little memory. */
export function byteStream(
  chunks: Generator<string> | AsyncGenerator<string>,
): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  return new ReadableStream({
    async pull(controller) {
      try {
        const { done, value } = await chunks.next();
        if (done) controller.close();
        else controller.enqueue(encoder.encode(value));
      } catch (error) {
        logUnexpected(error);
        controller.error(new Error("The answer broke off."));
      }
    },
    async cancel() {
      await chunks.return(undefined);
    },
  });
}
