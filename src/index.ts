export * from "@qieci/annotator";
