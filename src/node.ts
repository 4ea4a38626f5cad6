export * from "@qieci/annotator/node";
