import { median, milliseconds, printTable } from "../figures.ts";
import { echo, jiebaWasm, type Modules, QIECI } from "./contenders.ts";
import { type Server, startServer, timePost } from "./server.ts";

const COLD_STARTS = 7;
const BATCH_POSTS = 100;
const BATCHES = 300;
const SINGLE_POSTS = 5000;

type Row = string[];

/** The HTTP rows of the performance table. Contenders take turns, request by request. */
export async function measureRows(posts: string[], state: string): Promise<void> {
  const contenders = [QIECI, await jiebaWasm(), await echo()];
  const rows = await coldRows(contenders, state, JSON.stringify({ text: posts[0] }));
  const servers: Server[] = [];
  try {
    for (const modules of contenders) servers.push(await startServer(modules, state));
    rows.push(...(await warmRows(servers, posts)));
  } finally {
    for (const server of servers) await server.stop();
  }
  printTable(["Work", "qieci", "Against", "Its figure", "Ratio"], rows);
}

async function coldRows(contenders: Modules[], state: string, body: string): Promise<Row[]> {
  const runs = contenders.map(() => ({ first: [] as number[], start: [] as number[], cpu: 0 }));
  for (let round = 0; round < COLD_STARTS; round++) {
    for (const [index, modules] of contenders.entries()) {
      const server = await startServer(modules, state);
      runs[index].start.push(server.startMilliseconds);
      runs[index].cpu += await cpuTime(server, async () => {
        runs[index].first.push(await timePost(server, "/v1/segment", body));
      });
      await server.stop();
    }
  }
  const [qieci, jieba, bare] = runs;
  const cpu = (run: typeof qieci): number => run.cpu / COLD_STARTS;
  return [
    share("First request to a cold Worker", median(qieci.first), "jieba-wasm", median(jieba.first)),
    share("Its CPU time, local KV included", cpu(qieci), "jieba-wasm", cpu(jieba)),
    share("Starting workerd, before that", median(qieci.start), "Hono echo", median(bare.start)),
  ];
}

async function warmRows([qieci, jieba, bare]: Server[], posts: string[]): Promise<Row[]> {
  const post = (index: number): string => posts[index % posts.length];
  const singles = Array.from({ length: SINGLE_POSTS }, (_, index) =>
    JSON.stringify({ text: post(index) }),
  );
  const batches = Array.from({ length: BATCHES }, (_, batch) =>
    JSON.stringify({
      texts: Array.from({ length: BATCH_POSTS }, (_, index) => post(batch * BATCH_POSTS + index)),
    }),
  );
  const [ourBatch, theirBatch] = await medianTimes([qieci, jieba], batches);
  const [ourSingle, echoSingle] = await medianTimes([qieci, bare], singles);
  const rows = [
    [
      `/v1/segment, ${BATCH_POSTS} posts`,
      milliseconds(ourBatch),
      "jieba-wasm",
      milliseconds(theirBatch),
      `${(theirBatch / ourBatch).toFixed(2)}x as fast`,
    ],
    share("/v1/segment, one post", ourSingle, "Hono echo", echoSingle),
  ];
  const ourCpu = await cpuPerRequest(qieci, "/v1/segment", batches);
  const theirCpu = await cpuPerRequest(jieba, "/v1/segment", batches);
  rows.push(share(`/v1/segment, ${BATCH_POSTS} posts, CPU time`, ourCpu, "jieba-wasm", theirCpu));
  const echoCpu = await cpuPerRequest(bare, "/v1/segment", singles);
  for (const path of ["/v1/segment", "/v1/annotate"]) {
    const cpu = await cpuPerRequest(qieci, path, singles);
    rows.push(share(`${path}, one post, CPU time`, cpu, "Hono echo", echoCpu));
  }
  return rows;
}

/** The first pass over the bodies warms each server up. */
async function medianTimes(servers: Server[], bodies: string[]): Promise<number[]> {
  const times = servers.map((): number[] => []);
  for (const body of [...bodies, ...bodies]) {
    for (const [index, server] of servers.entries()) {
      times[index].push(await timePost(server, "/v1/segment", body));
    }
  }
  return times.map((all) => median(all.slice(bodies.length)));
}

async function cpuPerRequest(server: Server, path: string, bodies: string[]): Promise<number> {
  const pass = async (): Promise<void> => {
    for (const body of bodies) await timePost(server, path, body);
  };
  await pass();
  return (await cpuTime(server, pass)) / bodies.length;
}

async function cpuTime(server: Server, work: () => Promise<void>): Promise<number> {
  const before = await server.usage();
  await work();
  return (await server.usage()).cpuMilliseconds - before.cpuMilliseconds;
}

function share(work: string, ours: number, peer: string, theirs: number): Row {
  const ratio = `${(ours / theirs).toFixed(2)} of its time`;
  return [work, milliseconds(ours), peer, milliseconds(theirs), ratio];
}
