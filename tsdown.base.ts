import type { UserConfig } from "tsdown";

/** Inference is a package's root export and training its `/train` export, so bundles can omit it. */
const base: UserConfig = {
  entry: { index: "src/index.ts", train: "src/train/index.ts" },
  platform: "neutral",
  deps: { neverBundle: [/^node:/] },
  dts: { oxc: true },
  logLevel: "warn",
};

export default base;
