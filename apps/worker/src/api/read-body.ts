import { ApiError } from "../api-error.ts";
import { LIMITS } from "../limits.ts";

/** Refuses a stated length at once, and a body of unknown length as soon as it passes the limit. */
export async function readBody(request: Request): Promise<ArrayBuffer> {
  const length = request.headers.get("content-length");
  if (Number(length) > LIMITS.bodyBytes) throw bodyTooLarge();
  if (length !== null || !request.body) return request.arrayBuffer();
  const chunks: BlobPart[] = [];
  let total = 0;
  for await (const chunk of request.body.values({ preventCancel: true })) {
    total += chunk.length;
    if (total > LIMITS.bodyBytes) throw bodyTooLarge();
    chunks.push(chunk);
  }
  return new Blob(chunks).arrayBuffer();
}

function bodyTooLarge(): ApiError {
  return new ApiError(
    "body_too_large",
    `The body is over the limit of ${LIMITS.bodyBytes} bytes. Send more as NDJSON to this route's /stream.`,
  );
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function decode(bytes: BufferSource, charset?: string): string {
  try {
    return (charset ? new TextDecoder(charset, { fatal: true }) : utf8).decode(bytes);
  } catch {
    throw new ApiError(
      "malformed_text",
      `The bytes are not valid ${charset ?? "UTF-8"}. Send UTF-8, or name the encoding, as in "Content-Type: text/plain; charset=gb18030".`,
    );
  }
}
