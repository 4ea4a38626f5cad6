import { within } from "./deadline.ts";

/** workerd's stream of known length, which is sent with a Content-Length. */
declare const FixedLengthStream: new (length: number) => TransformStream<Uint8Array, Uint8Array>;

const LINGER_MILLISECONDS = 2000;

/**
 * Sends a whole refusal at once, then discards the request's body for a moment. Otherwise the
 * connection closes, and a client that reads only after it has sent everything sees just a reset.
 */
export async function linger(body: ReadableStream, refusal: Response): Promise<Response> {
  const bytes = new Uint8Array(await refusal.arrayBuffer());
  const { readable, writable } = new FixedLengthStream(bytes.length);
  const writer = writable.getWriter();
  const discarded = within(LINGER_MILLISECONDS, body.pipeTo(new WritableStream()));
  Promise.allSettled([writer.write(bytes), discarded])
    .then(() => writer.close())
    .catch(() => "The client has gone.");
  return new Response(readable, refusal);
}
