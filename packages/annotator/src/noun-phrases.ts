import type { Segmenter } from "@qieci/segmenter-core";
import type { Tagged } from "./tagging.ts";
import type { Span } from "./types.ts";
export function nounPhrases(_s: Segmenter, _t: Tagged): Span[] { throw new Error("Noun phrases are not written yet."); }
