import { median, milliseconds, printTable } from "../figures.ts";
import { echo, jiebaWasm, QIECI, withSlowKv } from "./contenders.ts";
import { cpuTime, type Modules, startServer } from "./server.ts";

const COLD_STARTS = 15;

const COUNTED = `Medians of ${COLD_STARTS} fresh workerd processes, each sent one post.
"Request CPU" is that of the whole process, all threads, from sending the post to reading the answer.
It includes HTTP, compiling, garbage collection and local KV's own work for the reads. Before it,
another Worker in the process has read KV, so the start of the runtime and of local KV is left out.
"Start-up CPU" is all that the process used until it listened. The echo's row is the runtime's part.`;

type Run = Record<"startUp" | "reads" | "bytes" | "wait" | "cpu", number>;

/** The first request that each Worker gets, with `kvDelay` milliseconds added to each KV read. */
export async function measureCold(
  deployed: Modules,
  posts: string[],
  state: string,
  kvDelay: number,
): Promise<void> {
  const cases: [name: string, path: string, modules: Modules][] = [
    ["qieci as deployed", "/v1/annotate", deployed],
    ["qieci as deployed", "/v1/segment", deployed],
    ["qieci, model only in KV", "/v1/annotate", QIECI],
    ["jieba-wasm", "/v1/segment", await jiebaWasm()],
    ["Hono echo", "/v1/segment", await echo()],
  ];
  const runs = cases.map((): Run[] => []);
  for (let round = 0; round < COLD_STARTS; round++) {
    const body = JSON.stringify({ text: posts[round % posts.length] });
    for (const [index, [, path, modules]] of cases.entries()) {
      runs[index].push(await coldRun(await withSlowKv(modules), state, kvDelay, path, body));
    }
  }
  const rows = cases.map(([name, path], index) => {
    const of = (figure: keyof Run): number => median(runs[index].map((run) => run[figure]));
    const mostCpu = Math.max(...runs[index].map(({ cpu }) => cpu));
    const times = [of("cpu"), mostCpu, of("wait"), of("startUp")].map(milliseconds);
    return [name, path, of("reads"), of("bytes").toLocaleString("en"), ...times];
  });
  const heading = ["Cold Worker", "First request", "KV reads", "Bytes read", "Request CPU"];
  printTable([...heading, "Its worst", `Wait, at ${kvDelay} ms a read`, "Start-up CPU"], rows);
  console.log(`\n${COUNTED}\n`);
}

async function coldRun(
  modules: Modules,
  state: string,
  kvDelay: number,
  path: string,
  body: string,
): Promise<Run> {
  const server = await startServer(modules, state, { kvDelay });
  try {
    const run = { startUp: (await server.usage()).cpuMilliseconds, reads: 0, bytes: 0, wait: 0 };
    await server.warmRuntime();
    const cpu = await cpuTime(server, async () => {
      const started = performance.now();
      const reply = await server.post(path, body);
      run.wait = performance.now() - started;
      if (reply.status !== 200) throw new Error(`${path} answered ${reply.status}: ${reply.body}`);
      run.reads = Number(reply.headers["kv-reads"]);
      run.bytes = Number(reply.headers["kv-bytes"]);
    });
    return { ...run, cpu };
  } finally {
    await server.stop();
  }
}
