import type { Segmenter } from "@qieci/segmenter-core";
import type { Tagged } from "./tagging.ts";
import type { Keyword, KeywordOptions } from "./types.ts";
export function rankKeywords(_s: Segmenter, _t: Tagged, _o?: KeywordOptions): Keyword[] { throw new Error("Keywords are not written yet."); }
