import { Hono } from "hono";
import { cut, initSync } from "jieba-wasm/web";
// @ts-expect-error The runtime supplies the compiled module under this name.
import module from "./jieba.wasm";

initSync({ module });

const segment = (text: string): { words: string[] } => ({ words: cut(text, true) });

export default new Hono().post("/v1/segment", async (c) => {
  const { text, texts } = await c.req.json();
  return c.json(texts ? { results: texts.map(segment) } : segment(text));
});
