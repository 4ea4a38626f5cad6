import { STAGES } from "@qieci/annotator";
import * as z from "zod/mini";

/**
 *   model:<name>     JSON: the name's versions, newest first, each listing its stages' blobs
 *   blob:<sha256>    one stage's .qcm file, which never changes
 */
export const NAME_PREFIX = "model:";
export const nameKey = (name: string): string => NAME_PREFIX + name;
export const blobKey = (sha256: string): string => `blob:${sha256}`;

export const MODEL_NAME: RegExp = /^[A-Za-z0-9][\w.-]{0,63}$/;
export const LAYOUT_VERSION = 1;

const MIB = 1024 * 1024;
/** KV's limit for a value. */
export const MAX_BLOB_BYTES: number = 25 * MIB;
/** Two versions are in memory during a swap, and requests need the other half of 128 MB. */
export const MAX_MODEL_BYTES: number = 32 * MIB;

const storedBlob = z.object({ sha256: z.string(), bytes: z.number(), head: z.string() });

const storedVersion = z.object({
  id: z.string().check(z.regex(/^\w+$/)),
  uploaded: z.string(),
  stages: z.partialRecord(z.enum(STAGES), storedBlob),
});

const nameRecord = z.object({
  layout: z.literal(LAYOUT_VERSION),
  versions: z.array(storedVersion).check(z.minLength(1)),
});

export type StoredBlob = z.infer<typeof storedBlob>;
export type StoredVersion = z.infer<typeof storedVersion>;

/**
 * A model file's first 16 bytes end with its checksum and length, and opening it tests both. So
 * comparing them tells the right blob from any other, without hashing megabytes on a cold start.
 */
export function headOf(blob: Uint8Array): string {
  return btoa(String.fromCharCode(...blob.subarray(0, 16)));
}

export function formatVersions(versions: StoredVersion[]): string {
  return JSON.stringify({ layout: LAYOUT_VERSION, versions });
}

/** Reads a name's value. Gives nothing if it is damaged, or of a newer layout. */
export function parseVersions(json: string): StoredVersion[] | undefined {
  try {
    return nameRecord.parse(JSON.parse(json)).versions;
  } catch {
    return undefined;
  }
}
