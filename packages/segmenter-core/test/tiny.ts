import { prepareTraining, trainSegmenter } from "../src/train/index.ts";

export const SENTENCES = [
  "我 喜欢 读书 。",
  "他 喜欢 音乐 ， 也 喜欢 电影 。",
  "我们 明天 去 北京 看 电影 。",
  "她 在 北京 大学 读书 。",
  "今天 天气 很 好 ， 我们 去 公园 。",
  "他 买 了 3 本 书 和 2 张 票 。",
  "2020年 我 在 上海 工作 。",
  "学生 们 在 大学 研究 生物 。",
  "他 是 研究生 ， 明天 去 上海 。",
].map((sentence) => sentence.split(" "));

const LEXICON = [
  { word: "喜欢", count: 900, tag: "v" },
  { word: "电影", count: 30, tag: "n" },
  { word: "研究生", count: 30, tag: "n" },
  { word: "T恤" },
];

export const tinySet = (settings = {}, data = {}) =>
  prepareTraining(
    { sentences: SENTENCES, lexicons: [LEXICON], ...data },
    { wordTableBits: 12, ...settings },
  );

export const tinyModel = trainSegmenter(tinySet());
