import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { script } from "@qieci/worker/deployment";
import { build } from "esbuild";
import type { WorkerOptions } from "miniflare";

export type Modules = Extract<WorkerOptions["modules"], unknown[]>;

export const QIECI: Modules = [{ type: "ESModule", path: "worker.js", contents: script }];

export function echo(): Promise<Modules> {
  return bundle("echo");
}

export async function jiebaWasm(): Promise<Modules> {
  const wasm = new URL("jieba_rs_wasm_bg.wasm", import.meta.resolve("jieba-wasm/web"));
  const contents = new Uint8Array(await readFile(wasm));
  return [...(await bundle("jieba")), { type: "CompiledWasm", path: "jieba.wasm", contents }];
}

async function bundle(name: string): Promise<Modules> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../src/http/workers/${name}.ts`, import.meta.url))],
    bundle: true,
    minify: true,
    format: "esm",
    external: ["*.wasm"],
    write: false,
  });
  return [{ type: "ESModule", path: "worker.js", contents: outputFiles[0].text }];
}
