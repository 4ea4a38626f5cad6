export { FREE_TAG, Tagger } from "./tagger.ts";
export { UNIVERSAL_POS, type UniversalPos, universalPos } from "./universal-pos.ts";
