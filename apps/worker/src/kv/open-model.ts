import { type Annotator, createAnnotator, type Stage } from "@qieci/annotator";
import type { ModelNamespace } from "../bindings.ts";
import type { StoredVersion } from "./layout.ts";
import { readBlob } from "./read-kv.ts";

/** Some stages of one version. It never changes, so a request that holds it cannot mix versions. */
export interface OpenModel {
  readonly name: string;
  readonly version: StoredVersion;
  readonly annotator: Annotator;
}

export function unopened(name: string, version: StoredVersion): OpenModel {
  return { name, version, annotator: createAnnotator({}) };
}

/** Those of `stages` that the version has, and that are still to be read. */
export function stagesToRead(model: OpenModel, stages: readonly Stage[]): Stage[] {
  return stages.filter(
    (stage) => stage in model.version.stages && !model.annotator.stages.includes(stage),
  );
}

export function sizeOf(version: StoredVersion, stages: readonly Stage[]): number {
  return stages.reduce((sum, stage) => sum + (version.stages[stage]?.bytes ?? 0), 0);
}

/** Throws if a blob is missing or does not open. */
export async function withStages(
  kv: ModelNamespace,
  model: OpenModel,
  stages: readonly Stage[],
): Promise<OpenModel> {
  const blobs = Object.entries(model.version.stages)
    .filter(([stage]) => stages.includes(stage as Stage))
    .map(async ([stage, blob]) => [stage, await readBlob(kv, blob)]);
  const sources = Object.fromEntries(await Promise.all(blobs));
  return { ...model, annotator: model.annotator.withStages(sources) };
}
