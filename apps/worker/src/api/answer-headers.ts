import type { OpenModel } from "../kv/open-model.ts";

export const MODEL_HEADER = "Qieci-Model";
export const VERSION_HEADER = "Qieci-Model-Version";

/** The version travels in a header, so that a body is exactly what the library returns. */
export function answerHeaders(model: OpenModel, mediaType: string): Record<string, string> {
  return {
    "Content-Type": mediaType,
    [MODEL_HEADER]: model.name,
    [VERSION_HEADER]: model.version.id,
  };
}
