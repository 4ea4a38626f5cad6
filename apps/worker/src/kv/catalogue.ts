import { STAGES } from "@qieci/annotator";
import type { ModelSummary } from "../api/answer-schemas.ts";
import { type Bindings, refreshMilliseconds } from "../bindings.ts";
import { sizeOf } from "./open-model.ts";
import { readNames, readVersions } from "./read-kv.ts";

/** What has been uploaded. The list is kept for a while, since KV rations listing. */
export class Catalogue {
  #models: ModelSummary[] | undefined;
  #readAt = 0;

  async list(env: Bindings): Promise<ModelSummary[]> {
    if (this.#models && Date.now() - this.#readAt < refreshMilliseconds(env)) return this.#models;
    this.#readAt = Date.now();
    try {
      const names = await readNames(env.QIECI_MODELS);
      this.#models = (await Promise.all(names.map((name) => summarise(env, name)))).flat();
    } catch (error) {
      if (!this.#models) throw error;
    }
    return this.#models;
  }
}

async function summarise(env: Bindings, name: string): Promise<ModelSummary[]> {
  // One damaged entry must not hide the other models.
  const versions = await readVersions(env.QIECI_MODELS, name).catch((error) => {
    if (error.code === "no_model") return [];
    throw error;
  });
  return versions.slice(0, 1).map((version) => ({
    name,
    version: version.id,
    uploaded: version.uploaded,
    stages: STAGES.filter((stage) => stage in version.stages),
    bytes: sizeOf(version, STAGES),
  }));
}
