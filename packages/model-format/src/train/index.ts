export { buildKeyTable } from "./build-key-table.ts";
export { packFolding } from "./pack-folding.ts";
export { writeModel } from "./write-model.ts";

/** Told the share of a long job that is done, from 0 to 1. */
export type Progress = (share: number) => void;
