import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { config } from "@qieci/worker/deployment";
import { Miniflare } from "miniflare";
import pidtree from "pidtree";
import pidusage from "pidusage";
import { Pool } from "undici";
import type { Modules } from "./contenders.ts";

export interface Reply {
  status: number;
  version: string;
  body: string;
}

export interface Server {
  miniflare: Miniflare;
  /** From launching workerd until it listens, which includes compiling the Worker. */
  startMilliseconds: number;
  post(path: string, body: string): Promise<Reply>;
  /** Of the whole workerd process, with its HTTP handling and its stand-in for KV. */
  usage(): Promise<{ cpuMilliseconds: number; residentBytes: number }>;
  stop(): Promise<void>;
}

const KEY = "0123456789abcdef0123456789abcdef0123456789abcdef";
const HEADERS = { "content-type": "application/json", authorization: `Bearer ${KEY}` };
const COMMAND = fileURLToPath(new URL("../../cli/dist/qieci.js", import.meta.url));

/** Runs `qieci upload` on the local KV in `state`. */
export async function upload(state: string, model: string): Promise<void> {
  const args = [COMMAND, "upload", model, "--name", "general", "--persist-to", state];
  await promisify(execFile)(process.execPath, args);
}

/** A Worker in a workerd process of its own, with a key as in a deployment, on a direct socket. */
export async function startServer(
  modules: Modules,
  state: string,
  { inspect = false, refreshSeconds = 30 } = {},
): Promise<Server> {
  const others = await pidtree(process.pid);
  const started = performance.now();
  const miniflare = new Miniflare({
    name: "measured",
    modules,
    compatibilityDate: config.compatibility_date,
    kvNamespaces: ["QIECI_MODELS"],
    kvPersist: join(state, "v3/kv"),
    bindings: { QIECI_KEY: KEY, QIECI_REFRESH_SECONDS: refreshSeconds },
    unsafeDirectSockets: [{ host: "127.0.0.1" }],
    cf: false,
    handleRuntimeStdio(stdout: NodeJS.ReadableStream, stderr: NodeJS.ReadableStream) {
      stdout.resume();
      stderr.on("data", (data) => process.stderr.write(data));
    },
    inspectorPort: inspect ? 0 : undefined,
  });
  const pool = new Pool((await miniflare.unsafeGetDirectURL()).origin);
  const startMilliseconds = performance.now() - started;
  // The listing also holds the `ps` that made it, which has ended by the next listing.
  const fresh = (await pidtree(process.pid)).filter((pid) => !others.includes(pid));
  const pid = (await pidtree(process.pid)).find((each) => fresh.includes(each)) as number;
  return {
    miniflare,
    startMilliseconds,
    async post(path, body) {
      const reply = await pool.request({ path, method: "POST", headers: HEADERS, body });
      const version = String(reply.headers["qieci-model-version"]);
      return { status: reply.statusCode, version, body: await reply.body.text() };
    },
    async usage() {
      const { ctime, memory } = await pidusage(pid);
      return { cpuMilliseconds: ctime, residentBytes: memory };
    },
    async stop() {
      await pool.close();
      await miniflare.dispose();
    },
  };
}

/** How long a request takes, in milliseconds. It must succeed. */
export async function timePost(server: Server, path: string, body: string): Promise<number> {
  const started = performance.now();
  const reply = await server.post(path, body);
  if (reply.status !== 200) throw new Error(`${path} answered ${reply.status}: ${reply.body}`);
  return performance.now() - started;
}
