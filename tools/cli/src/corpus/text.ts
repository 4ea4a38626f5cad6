import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { createGunzip } from "node:zlib";
import { InputError } from "../input-error.ts";

export interface TextOptions {
  /** A label that `TextDecoder` knows. The default is UTF-8. */
  encoding?: string;
}

export const STANDARD_INPUT = "-";
const GZIP_MAGIC = 0x1f;

export function displayName(path: string): string {
  return path === STANDARD_INPUT ? "standard input" : path;
}

/** Streams a file as text, gzipped or not, with no byte-order mark and every line end as LF. */
export async function* readText(
  path: string,
  { encoding = "utf-8" }: TextOptions = {},
): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  let afterReturn = false;
  try {
    for await (const bytes of readBytes(path)) {
      let text = decoder.decode(bytes, { stream: true });
      if (text === "") continue;
      // A CRLF can straddle two reads.
      if (afterReturn && text.startsWith("\n")) text = text.slice(1);
      afterReturn = text.endsWith("\r");
      yield text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
    }
    decoder.decode();
  } catch (error) {
    throw new InputError(`${displayName(path)}: ${explain(error as Error, encoding)}`);
  }
}

async function* readBytes(path: string): AsyncGenerator<Uint8Array> {
  const source = path === STANDARD_INPUT ? process.stdin : createReadStream(path);
  const reads: AsyncIterableIterator<Buffer> = source[Symbol.asyncIterator]();
  const first = await reads.next();
  if (first.done) return;
  async function* all(): AsyncGenerator<Buffer> {
    yield first.value;
    yield* reads;
  }
  const gzipped = first.value[0] === GZIP_MAGIC && first.value[1] === 0x8b;
  try {
    // The pipeline's errors reach the reader through its last stream.
    yield* gzipped ? pipeline(all, createGunzip({ chunkSize: 1 << 16 }), () => {}) : all();
  } finally {
    source.destroy();
  }
}

function explain({ code, errno, message }: NodeJS.ErrnoException, encoding: string): string {
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") {
    return `not valid ${encoding} text. Name its encoding with --encoding, such as gb18030, big5 or utf-16le.`;
  }
  if (code?.startsWith("Z_")) return `damaged gzip data (${message})`;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
