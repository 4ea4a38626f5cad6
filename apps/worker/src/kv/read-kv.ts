import { ApiError } from "../api-error.ts";
import type { ModelNamespace } from "../bindings.ts";
import { TIMED_OUT, within } from "../deadline.ts";
import {
  blobKey,
  headOf,
  NAME_PREFIX,
  nameKey,
  parseVersions,
  type StoredBlob,
  type StoredVersion,
} from "./layout.ts";

const READ_MILLISECONDS = 8000;

/** A name's versions, newest first; none if there is no such name. */
export async function readVersions(kv: ModelNamespace, name: string): Promise<StoredVersion[]> {
  const json = await read(() => kv.get(nameKey(name), "text"));
  const versions = json === null ? [] : parseVersions(json);
  if (versions) return versions;
  throw noModel(name, "Its entry in KV is damaged, or needs a newer release of the Worker.");
}

export async function readBlob(kv: ModelNamespace, blob: StoredBlob): Promise<Uint8Array> {
  const key = blobKey(blob.sha256);
  const buffer = await read(() => kv.get(key, "arrayBuffer"));
  if (buffer === null) throw new Error(`${key} is missing.`);
  const bytes = new Uint8Array(buffer);
  if (headOf(bytes) !== blob.head) throw new Error(`${key} is corrupt: it is not what was sent.`);
  return bytes;
}

export async function readNames(kv: ModelNamespace): Promise<string[]> {
  const { keys } = await read(() => kv.list({ prefix: NAME_PREFIX }));
  return keys.map((key) => key.name.slice(NAME_PREFIX.length));
}

export function noModel(name: string, cause: string): ApiError {
  return new ApiError(
    "no_model",
    `The model "${name}" cannot be served. ${cause} Run "qieci upload ${name}", with --remote for a deployed Worker.`,
    { "Retry-After": "60" },
  );
}

/** Tries twice, since KV fails now and then, and a cold isolate has nothing to fall back on. */
async function read<Value>(call: () => Promise<Value>): Promise<Value> {
  try {
    const value = await within(READ_MILLISECONDS, call().catch(call));
    if (value !== TIMED_OUT) return value;
  } catch {
    // A failure and a silence are the same to the client.
  }
  throw new ApiError(
    "storage_unavailable",
    "The KV namespace bound as QIECI_MODELS did not answer. Try again shortly.",
    { "Retry-After": "5" },
  );
}
