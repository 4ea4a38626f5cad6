export { UNIVERSAL_POS, type UniversalPos } from "./universal-pos.ts";
