import { fileURLToPath } from "node:url";
import { Jieba, TfIdf } from "@node-rs/jieba";
import { dict, idf } from "@node-rs/jieba/dict.js";
import type { Annotator } from "@qieci/annotator";
import type { loadAnnotator as load } from "@qieci/annotator/node";

/** The root package's build is what users install, so that is what is timed. */
export const LIBRARY: URL = new URL("../../../dist/node.js", import.meta.url);
export const COMMAND: string = fileURLToPath(
  new URL("../../../dist/command/qieci.js", import.meta.url),
);

export const loadAnnotator: typeof load = (await import(LIBRARY.href)).loadAnnotator;
export const zh: Annotator = await loadAnnotator();
export const jieba: Jieba = Jieba.withDict(dict);
export const tfIdf: TfIdf = TfIdf.withDict(idf);
