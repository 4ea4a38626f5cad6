// Wraps the built Worker, to count its KV reads and to make them slow or fail.
import worker from "./worker.js";

const reads = [];
let faults = {};

function watched(kv) {
  const call = async (key, read) => {
    reads.push(key);
    if (faults.delay) await scheduler.wait(faults.delay);
    if (faults.fail) throw new Error("KV GET failed: 500 Internal Server Error");
    return read();
  };
  return {
    get: (key, type) => call(key, () => kv.get(key, type)),
    list: (options) => call("list", () => kv.list(options)),
  };
}

export default {
  async fetch(request, env, context) {
    const { pathname } = new URL(request.url);
    if (pathname === "/kv/reads") return Response.json(reads.splice(0));
    if (pathname !== "/kv/faults") {
      return worker.fetch(request, { ...env, QIECI_MODELS: watched(env.QIECI_MODELS) }, context);
    }
    faults = await request.json();
    return new Response();
  },
};
