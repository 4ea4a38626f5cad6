import { LIMITS } from "@qieci/worker";
import { milliseconds, printTable } from "../figures.ts";
import { echo, jiebaWasm, QIECI } from "./contenders.ts";
import { BATCH_POSTS, batchBodies, measureRoutes, singleBodies } from "./routes.ts";
import { cpuTime, type Server, startServer, timePost } from "./server.ts";

const DICTIONARY_REQUESTS = 50;
const BATCHES = 300;
const SINGLE_POSTS = 5000;

type Row = string[];

/** The tables of warm requests: how long each route takes, and then the CPU time that is billed. */
export async function measureRows(posts: string[], state: string): Promise<void> {
  const contenders = [QIECI, await jiebaWasm(), await echo()];
  const rows: Row[] = [];
  const servers: Server[] = [];
  try {
    for (const modules of contenders) servers.push(await startServer(modules, state));
    await measureRoutes(servers[0], servers[1], posts);
    rows.push(...(await cpuRows(servers, posts)), ...(await dictionaryRows(servers[0], posts)));
  } finally {
    for (const server of servers) await server.stop();
  }
  printTable(["CPU time of", "qieci", "Against", "Its figure", "Ratio"], rows);
}

async function cpuRows([qieci, jieba, bare]: Server[], posts: string[]): Promise<Row[]> {
  const singles = singleBodies(posts, SINGLE_POSTS);
  const batches = batchBodies(posts, BATCHES);
  const ourCpu = await cpuPerRequest(qieci, "/v1/segment", batches);
  const theirCpu = await cpuPerRequest(jieba, "/v1/segment", batches);
  const rows = [share(`/v1/segment, ${BATCH_POSTS} posts`, ourCpu, "jieba-wasm", theirCpu)];
  const echoCpu = await cpuPerRequest(bare, "/v1/segment", singles);
  for (const path of ["/v1/segment", "/v1/annotate"]) {
    const cpu = await cpuPerRequest(qieci, path, singles);
    rows.push(share(`${path}, one post`, cpu, "Hono echo", echoCpu));
  }
  return rows;
}

/** A dictionary at the limit, as an array and as a file, sent again and again or changed each time. */
async function dictionaryRows(server: Server, posts: string[]): Promise<Row[]> {
  const han = posts.join("").replace(/\P{Script=Han}/gu, "");
  const words = Array.from({ length: LIMITS.dictionaryEntries - 1 }, (_, index) => {
    const start = (index * 3) % han.length;
    return han.slice(start, start + 2 + (index % 4));
  });
  const rows: Row[] = [];
  for (const form of ["array", "file"]) {
    const cpu = (lastWord: (index: number) => string): Promise<number> => {
      const bodies = Array.from({ length: DICTIONARY_REQUESTS }, (_, index) => {
        const entries = [...words, lastWord(index)];
        const dictionary = form === "array" ? entries : entries.join("\n");
        return JSON.stringify({ text: posts[index % posts.length], dictionary });
      });
      return cpuPerRequest(server, "/v1/segment", bodies);
    };
    const [changed, repeated] = [await cpu((index) => `词${index}`), await cpu(() => "词")];
    const work = `One post with the same 10,000 words (${form})`;
    rows.push(share(work, repeated, "Other words each time", changed));
  }
  return rows;
}

async function cpuPerRequest(server: Server, path: string, bodies: string[]): Promise<number> {
  const pass = async (): Promise<void> => {
    for (const body of bodies) await timePost(server, path, body);
  };
  await pass();
  return (await cpuTime(server, pass)) / bodies.length;
}

function share(work: string, ours: number, peer: string, theirs: number): Row {
  const ratio = `${(ours / theirs).toFixed(2)} of its time`;
  return [work, milliseconds(ours), peer, milliseconds(theirs), ratio];
}
