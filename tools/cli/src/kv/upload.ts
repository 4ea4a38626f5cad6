import { blobKey, formatVersions, nameKey } from "@qieci/worker/kv";
import { type Namespace, readVersions } from "./namespace.ts";
import { type Release, readRelease } from "./release.ts";
import { type Target, withNamespace } from "./target.ts";

const VERSIONS_KEPT = 10;

export async function upload(model: string, options: Target & { name?: string }): Promise<void> {
  const release = await readRelease(model, options.name);
  await withNamespace(options, async (kv) => console.log(await publish(kv, release)));
}

/**
 * Writes the blobs and then moves the name, so an upload that stops part way changes no answer.
 * With `keepLater`, a name that has moved on from this version stays where it is. Returns a report.
 */
export async function publish(
  kv: Namespace,
  { name, version, blobs }: Release,
  { keepLater = false }: { keepLater?: boolean } = {},
): Promise<string> {
  // Written even if present: the bytes are the same, and a damaged copy is mended.
  for (const [sha256, bytes] of blobs) await kv.put(blobKey(sha256), bytes);
  const versions = await readVersions(kv, name);
  const position = versions.findIndex(({ id }) => id === version.id);
  if (position === 0) return `${name} is unchanged, at version ${version.id} in ${kv.place}.`;
  if (position > 0 && keepLater) return `${name} stays at the later version ${versions[0].id}.`;

  const others = versions.filter(({ id }) => id !== version.id);
  const record = formatVersions([version, ...others].slice(0, VERSIONS_KEPT));
  await kv.put(nameKey(name), Buffer.from(record));
  const report = `${name} is now at version ${version.id} in ${kv.place}.`;
  const lost = Object.keys(versions[0]?.stages ?? {}).filter((stage) => !(stage in version.stages));
  if (lost.length === 0) return report;
  return `${report}\nUnlike the last version, it has no ${lost.join(" or ")} stage. "qieci rollback ${name}" undoes this.`;
}
