import { log } from "../log.ts";
import { type OpenModel, sizeOf } from "./open-model.ts";

/** Holds all the shipped models during a swap, and leaves most of 128 MB to requests. */
const BUDGET_BYTES = 48 * 1024 * 1024;

/** The models in memory, least recently used first. */
export class ResidentModels extends Map<string, OpenModel> {
  use(name: string): OpenModel | undefined {
    const model = this.get(name);
    if (model) {
      this.delete(name);
      this.set(name, model);
    }
    return model;
  }

  /** Spares `keep`, whose last good version must outlast the load that needs the room. */
  makeRoom(bytes: number, keep: string): void {
    const size = (model: OpenModel): number => sizeOf(model.version, model.annotator.stages);
    let total = [...this.values()].reduce((sum, model) => sum + size(model), bytes);
    for (const [name, model] of this) {
      if (total <= BUDGET_BYTES) return;
      if (name === keep) continue;
      this.delete(name);
      total -= size(model);
      log("info", "model_evicted", { model: name });
    }
  }
}
