import { around, kernelTemplates, type Template } from "./kernel.ts";

/** Words and tags within ±2, alone and in every pair: the features of the paper's SVM. */
export const KERNEL_TEMPLATES: readonly Template[] = kernelTemplates([
  ...around("word"),
  ...around("tag"),
]);

export const DEFAULT_TEMPLATES: readonly Template[] = KERNEL_TEMPLATES;
