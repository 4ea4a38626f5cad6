export { chineseFolding, featureFolding } from "./chinese-folding.ts";
