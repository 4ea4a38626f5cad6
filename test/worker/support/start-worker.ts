import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { config } from "@qieci/worker/deployment";
import { Miniflare } from "miniflare";
import { asNamespace } from "../../../tools/cli/src/kv/local-namespace.ts";
import { readRelease } from "../../../tools/cli/src/kv/release.ts";
import { publish } from "../../../tools/cli/src/kv/upload.ts";

export const BUNDLE = readFileSync(
  new URL("../../../apps/worker/dist/worker.js", import.meta.url),
  "utf8",
);
const WRAPPER = readFileSync(new URL("faulty-kv.js", import.meta.url), "utf8");

/** The built bundle in Miniflare, public unless `bindings` say otherwise. */
export async function startWorker({ bindings = {}, main = WRAPPER, ...options } = {}) {
  const logs = [];
  let starts = 0;
  const settings = (extra = {}) => ({
    name: "tested",
    modules: [
      { type: "ESModule", path: "main.js", contents: main },
      { type: "ESModule", path: "worker.js", contents: BUNDLE },
    ],
    compatibilityDate: config.compatibility_date,
    kvNamespaces: ["QIECI_MODELS"],
    bindings: { QIECI_PUBLIC: "true", START: starts++, ...bindings, ...extra },
    unsafeDirectSockets: [{ host: "127.0.0.1" }],
    cf: false,
    handleRuntimeStdio(...streams) {
      for (const input of streams) createInterface({ input }).on("line", (line) => logs.push(line));
    },
    ...options,
  });
  const miniflare = new Miniflare(settings());
  const raw = () => miniflare.getKVNamespace("QIECI_MODELS");
  const kv = async () => asNamespace(await raw(), "test KV");

  const worker = {
    miniflare,
    logs,
    raw,
    kv,
    url: (await miniflare.unsafeGetDirectURL()).origin,
    async send(path, init) {
      const response = await fetch(worker.url + path, init);
      const text = await response.text();
      const isJson = response.headers.get("content-type") === "application/json";
      return {
        status: response.status,
        headers: response.headers,
        version: response.headers.get("qieci-model-version"),
        body: isJson && text ? JSON.parse(text) : text,
      };
    },
    post: (path, body, headers = {}) =>
      worker.send(path, {
        method: "POST",
        headers: { "content-type": "application/json", ...headers },
        body: body.constructor === Object ? JSON.stringify(body) : body,
        duplex: "half",
      }),
    async upload(model, name = "general") {
      const release = await readRelease(model, name);
      await publish(await kv(), release);
      return release.version;
    },
    /** A cold isolate on the same KV. */
    async restart(extraBindings) {
      await miniflare.setOptions(settings(extraBindings));
      worker.url = (await miniflare.unsafeGetDirectURL()).origin;
    },
    /** The keys read since the last call. */
    reads: async () => (await worker.send("/kv/reads")).body,
    setFaults: (faults) => worker.post("/kv/faults", faults),
    stop: () => miniflare.dispose(),
  };
  return worker;
}
