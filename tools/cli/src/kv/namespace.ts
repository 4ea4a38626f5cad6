import { nameKey, parseVersions, type StoredVersion } from "@qieci/worker/kv";

/** A KV namespace, local or at Cloudflare. */
export interface Namespace {
  /** Where it is, for messages. */
  readonly place: string;
  get(key: string): Promise<Buffer | undefined>;
  put(key: string, value: Uint8Array): Promise<void>;
}

/** A name's versions, newest first. A damaged entry has none, so that an upload mends it. */
export async function readVersions(kv: Namespace, name: string): Promise<StoredVersion[]> {
  const stored = await kv.get(nameKey(name));
  return (stored && parseVersions(stored.toString())) ?? [];
}
