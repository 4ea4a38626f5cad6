import { LIMITS } from "@qieci/worker";
import { median, printTable, ratioAnd } from "../figures.ts";
import { repeated } from "../speed/workloads.ts";
import { type Server, timePost } from "./server.ts";

/** Each beside the route at which jieba-wasm does the nearest job. */
const ROUTES: [ours: string, peer: string][] = [
  ["segment", "segment"],
  ["tokenize", "tokenize"],
  ["search-terms", "search-terms"],
  ["search-tokens", "search-tokens"],
  ["query-terms", "segment"],
  ["tag", "tag"],
  ["entities", "tag"],
  ["keywords", "tag"],
  ["noun-phrases", "tag"],
  ["annotate", "tag"],
];
export const BATCH_POSTS = 100;
/** Leaves room in the body for JSON's escapes. */
const LONGEST_DOCUMENT = Math.floor(LIMITS.bodyBytes * 0.95);

export function singleBodies(posts: readonly string[], count: number): string[] {
  return Array.from({ length: count }, (_, at) =>
    JSON.stringify({ text: posts[at % posts.length] }),
  );
}

export function batchBodies(posts: readonly string[], count: number): string[] {
  const post = (at: number): string => posts[at % posts.length];
  return Array.from({ length: count }, (_, batch) =>
    JSON.stringify({
      texts: Array.from({ length: BATCH_POSTS }, (_, at) => post(batch * BATCH_POSTS + at)),
    }),
  );
}

/** Times every route on small and large requests, from sending one to having read its answer. */
export async function measureRoutes(qieci: Server, jieba: Server, posts: string[]): Promise<void> {
  const documents = (bytes: number, count: number): string[] =>
    new Array(count).fill(JSON.stringify({ text: repeated(posts, bytes).join("\n") }));
  const inputs = {
    "one post": singleBodies(posts, 500),
    [`${BATCH_POSTS} posts`]: batchBodies(posts, 21),
    "100 kB document": documents(LONGEST_DOCUMENT / 10, 9),
    "1 MB document": documents(LONGEST_DOCUMENT, 3),
  };
  const rows: string[][] = [];
  for (const [route, peer] of ROUTES) {
    const row = [`\`${route}\``, `\`${peer}\``];
    for (const bodies of Object.values(inputs)) {
      const [ours, theirs] = await medianTimes(bodies, [qieci, route], [jieba, peer]);
      row.push(ratioAnd(theirs / ours, ours.toFixed(ours < 1 ? 2 : 1)));
    }
    rows.push(row);
  }
  console.log("Speed as a multiple of jieba-wasm's, then milliseconds a request:\n");
  printTable(["Route", "jieba's", ...Object.keys(inputs)], rows);
  console.log();
}

/** Contenders take turns, request by request. The first pass over the bodies warms each one up. */
async function medianTimes(
  bodies: string[],
  ...contenders: [server: Server, route: string][]
): Promise<number[]> {
  const times = contenders.map((): number[] => []);
  for (const body of [...bodies, ...bodies]) {
    for (const [index, [server, route]] of contenders.entries()) {
      times[index].push(await timePost(server, `/v1/${route}`, body));
    }
  }
  return times.map((all) => median(all.slice(bodies.length)));
}
