import { resolve } from "node:path";
import { config } from "@qieci/worker/deployment";
import type { Miniflare, WorkerOptions } from "miniflare";
import { needsWrangler } from "./wrangler.ts";

export const BINDING: string = config.kv_namespaces[0].binding;

/** Starts a module in workerd, on the local KV that `wrangler --persist-to` would use. */
export async function startMiniflare(
  persistTo: string,
  script: string,
  options: Partial<Pick<WorkerOptions, "bindings" | "unsafeDirectSockets">> = {},
): Promise<Miniflare> {
  const { Miniflare } = await import("miniflare").catch((error) => {
    throw error.code === "ERR_MODULE_NOT_FOUND" ? needsWrangler() : error;
  });
  const miniflare = new Miniflare({
    ...options,
    modules: [{ type: "ESModule", path: "worker.js", contents: script }],
    compatibilityDate: config.compatibility_date,
    kvNamespaces: [BINDING],
    kvPersist: resolve(persistTo, "v3/kv"),
    host: "127.0.0.1",
    cf: false,
    handleRuntimeStdio(stdout: NodeJS.ReadableStream, stderr: NodeJS.ReadableStream) {
      stdout.pipe(process.stdout);
      stderr.pipe(process.stderr);
    },
  });
  try {
    await miniflare.ready;
    return miniflare;
  } catch (error) {
    await miniflare.dispose();
    throw error;
  }
}
