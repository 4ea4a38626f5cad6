export * from "@qieci/worker";
